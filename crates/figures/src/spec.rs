//! A figure's name and function, as a chapter lists them.

use crate::kit::{Drawn, Figure};
use crate::request::Request;

type DrawFigure = fn(&Request) -> Drawn;

/// Lists a figure that has no controls: `still!("slope", slope)`.
#[macro_export]
macro_rules! still {
    ($name:literal, $function:path) => {
        $crate::FigureSpec::still($name, |it| $crate::FigureFn::answer($function, it))
    };
}

/// Lists a figure that the browser can draw again: `live!("spiral", spiral)`.
#[macro_export]
macro_rules! live {
    ($name:literal, $function:path) => {
        $crate::FigureSpec::live($name, |it| $crate::FigureFn::answer($function, it))
    };
}

/// A figure's name and the function that draws it.
#[derive(Clone, Copy)]
pub struct FigureSpec {
    /// What a page calls it: kebab-case words.
    pub name: &'static str,
    /// Whether the browser can draw it again.
    pub live: bool,
    draw: Option<DrawFigure>,
}

impl FigureSpec {
    /// A figure with no controls. Its code is left out of the WebAssembly.
    pub const fn still(name: &'static str, draw: DrawFigure) -> FigureSpec {
        let draw = if cfg!(target_arch = "wasm32") {
            None
        } else {
            Some(draw)
        };
        FigureSpec { name, live: false, draw }
    }

    /// A figure with controls.
    pub const fn live(name: &'static str, draw: DrawFigure) -> FigureSpec {
        FigureSpec { name, live: true, draw: Some(draw) }
    }

    /// Draws it: one line of HTML, or one sentence that says what is wrong.
    pub fn draw(&self, request: &Request) -> Result<String, String> {
        self.run(request, &|figure| figure.finish(self.name, self.live))
    }

    /// Draws it as a page holds it. One that opens at the first of its steps is followed
    /// by a still of the last, which shows on paper and where there is no script.
    pub fn draw_for_page(&self, request: &Request) -> Result<String, String> {
        self.run(request, &|mut figure| {
            let ending = figure.ending.take().map(|it| request.after(it));
            let still = ending.map(|it| self.run(&it, &Figure::finish_as_still));
            Ok(figure.finish(self.name, self.live)?
                + &still.transpose()?.unwrap_or_default())
        })
    }

    fn run(
        &self,
        request: &Request,
        finish: &dyn Fn(Figure) -> Result<String, String>,
    ) -> Result<String, String> {
        let name = self.name;
        let draw = self
            .draw
            .ok_or_else(|| format!("the figure `{name}` is a still"))?;
        draw(request)
            .and_then(finish)
            .map_err(|error| format!("figure `{name}`: {error}"))
    }
}
