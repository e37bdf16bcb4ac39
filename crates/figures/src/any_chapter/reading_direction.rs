//! The same steps as a chain, as pushes and as a product, and which way each is read.

use crate::prelude::*;
use crate::shared::chains::{axes, flag, labelled_flag};
use crate::shared::readings::{
    STEP_NAMES, add_transport, choose_reading, desk, example_after, lay_tracing_paper,
    steps_taken,
};
use crate::trace::Reading;

choices! {
    enum LastForm { Chain = "chain", Pushes = "pushes", Product = "product" }
}

state! {
    pub(super) struct ReadingDirectionArgs {
        forms: LastForm = LastForm::Product,
        reading: Reading = Reading::Point,
        at: Playhead = Playhead::at(1.0),
    }
}

/// Each form lists the point, and then the steps in the order applied.
const CHAIN: [&str; 4] = ["`p`", "`.scale(2)`", "`.rotate(π/2)`", "`.translate(4, 0)`"];
const PUSHES: [&str; 4] =
    ["draw `p`", "push `scale(2)`", "push `rotate(π/2)`", "push `translate(4, 0)`"];

const WIDTH: f64 = 226.0;
const HEIGHT: f64 = 160.0;

/// What to pick out in every form.
#[derive(Clone, Copy)]
struct Highlight {
    reading: Reading,
    /// A place in [`CHAIN`].
    item: Option<usize>,
}

pub(super) fn reading_direction(args: &ReadingDirectionArgs) -> Drawn {
    let mut figure =
        Figure::new("Three steps, and the two directions to read them in.");
    let reading = choose_reading(&mut figure, &args.reading)?;
    let taken = steps_taken(&args.at, 3)?;
    let begun = taken.ceil() as usize;
    let item = match reading {
        Reading::Point => Some(begun),
        Reading::Paper => (begun > 0).then_some(4 - begun),
    };
    let lit = Highlight { reading, item };

    figure.panel(picture(taken, reading));
    if *args.forms != LastForm::Chain {
        figure.new_row();
    }
    figure.panel(column("As a chain", CHAIN, [124.0, 16.0], lit));
    if *args.forms != LastForm::Chain {
        figure.panel(column("As pushes", PUSHES, [16.0, 124.0], lit));
    }
    if *args.forms == LastForm::Product {
        figure.panel(product(lit));
    }
    add_transport(&mut figure, &args.at, 3);
    Ok(figure)
}

fn picture(taken: f64, reading: Reading) -> Panel {
    let (mut panel, chain) = (desk(), example_after(taken, reading));
    if reading == Reading::Point {
        flag(&mut panel, |at| at, MUTED.faint());
    } else {
        lay_tracing_paper(&mut panel, &chain, 2);
        axes(&mut panel, &chain, 2.0);
    }
    if reading == Reading::Point || taken == 3.0 {
        labelled_flag(&mut panel, &chain, ACCENT);
    }
    panel.title(match reading {
        Reading::Point => "Plot first, then move the point",
        Reading::Paper => "Move the paper, and plot last",
    });
    panel.panel
}

/// A form that is set down the page, with its first and last items at these heights.
fn column(
    title: &str,
    items: [&str; 4],
    [first, last]: [f64; 2],
    lit: Highlight,
) -> Panel {
    let mut panel = Panel::pixels(WIDTH, HEIGHT);
    for (n, text) in items.into_iter().enumerate() {
        let y = first + (last - first) * n as f64 / 3.0;
        panel.rect([30.0, WIDTH - 30.0, y - 14.0, y + 14.0], lit.box_style(n));
        panel.text((WIDTH / 2.0, y), text, INK.borderless());
    }
    for (reading, name, x, [from, to]) in [
        (Reading::Point, "point", 16.0, [first, last]),
        (Reading::Paper, "paper", WIDTH - 16.0, [last, first]),
    ] {
        panel.arrow((x, from), (x, to), lit.arrow_style(reading));
        panel.text((x, HEIGHT - 10.0), name, color_of(reading));
    }
    panel.title(title);
    panel
}

fn product(lit: Highlight) -> Panel {
    let mut panel = Panel::pixels(WIDTH, HEIGHT);
    let (right, left, y) = (WIDTH - 44.0, 44.0, 70.0);
    for (n, text) in ["$p$"].into_iter().chain(STEP_NAMES).enumerate() {
        let x = right + (left - right) * n as f64 / 3.0;
        panel.rect([x - 19.0, x + 19.0, y - 19.0, y + 19.0], lit.box_style(n));
        panel.text((x, y), text, INK.borderless().large());
    }
    for (reading, name, rise, [from, to]) in [
        (Reading::Point, "point", 34.0, [right, left]),
        (Reading::Paper, "paper", -34.0, [left, right]),
    ] {
        panel.arrow((from, y + rise), (to, y + rise), lit.arrow_style(reading));
        panel.text((WIDTH / 2.0, y + 1.45 * rise), name, color_of(reading));
    }
    panel.title("As a product");
    panel
}

fn color_of(reading: Reading) -> Style {
    if reading == Reading::Point {
        ACCENT
    } else {
        SECOND
    }
}

impl Highlight {
    fn box_style(self, item: usize) -> Style {
        if self.item == Some(item) {
            color_of(self.reading).thick()
        } else {
            MUTED.hollow().thin()
        }
    }

    fn arrow_style(self, reading: Reading) -> Style {
        if reading == self.reading {
            color_of(reading).thick()
        } else {
            color_of(reading).faint()
        }
    }
}
