//! `{{#picture}}`: what a chapter draws, or a row of such pictures.

use std::fs;
use std::io::Cursor;

use anyhow::{Context, Result, ensure};
use common::Kind;
use html_escape::{encode_double_quoted_attribute, encode_text};
use pipeline::{Frame, Mode, Primitive, Size};

use super::run::Run;
use super::{Directive, Output};
use crate::cache;
use crate::page::Page;
use crate::summary::PAGES;

/// Past this many pixels a side, a picture is sharp enough as it is.
const LARGEST_DOUBLED: i32 = 1024;

/// A PNG of the site, and how to show it.
pub struct Picture {
    /// Its path in the site.
    pub file: String,
    /// The room that it takes, in CSS pixels.
    pub size: Size,
    /// Whether each of its pixels must show as a square.
    pub pixelated: bool,
    /// The lesson's status line.
    pub status: String,
}

pub(super) fn expand(page: &mut Page, directive: &mut Directive) -> Result<Output> {
    let alt = directive.require("alt")?;
    let caption = directive.take("caption");
    let mut row = Vec::new();
    for mut one in directive.split_rest()? {
        let label = one.take("labels").unwrap_or_default();
        let width = whole_number(&mut one, "width", 2000)?;
        let zoom = whole_number(&mut one, "zoom", 128)?;
        let mut picture = match one.take("file") {
            Some(file) => Picture::committed(page, file)?,
            None => Picture::draw(page, &Run::take(page, &mut one)?, zoom.is_none())?,
        };
        if let Some(status) = one.take("status") {
            anyhow::ensure!(
                status == "no",
                "`status` is `{status}`, but can only be `no`"
            );
            picture.status.clear();
        }
        one.finish()?;
        picture.fit_width(width.unwrap_or(picture.size.width * zoom.unwrap_or(1)));
        picture.pixelated = zoom.is_some();
        row.push((picture, page.inline_html(&label)));
    }
    let widest = row
        .iter()
        .map(|(picture, _)| picture.size.width)
        .max()
        .unwrap_or(1);
    let pictures = row.iter().enumerate().map(|(index, (picture, label))| {
        let rest = format!("Picture {} of the {} just described", index + 1, row.len());
        picture.html(if index == 0 { &alt } else { &rest }, label, widest)
    });
    let body =
        format!("<div class=\"pictures\">{}</div>", pictures.collect::<String>());
    Ok(page.figure("picture-row", body, caption))
}

impl Picture {
    /// Draws `run` on the CPU, and adds the PNG to the site. If `sharp`, it has twice
    /// the pixels each way, unless that would make it a different picture.
    pub fn draw(page: &Page, run: &Run, sharp: bool) -> Result<Self> {
        let Run { chapter, size, keys, options, player } = run;
        let key =
            (player.title(), chapter, size.width, size.height, keys, options, sharp);
        let file = format!("drawn/demo{chapter}-{}.png", cache::name(&key));
        let picture =
            Self { file, size: *size, pixelated: false, status: player.status() };
        if !page.is_wanted() {
            return Ok(picture);
        }
        let png = page.site.cache.get(&key, || {
            let doubled = Size { width: 2 * size.width, height: 2 * size.height };
            // What a lesson computes pixel by pixel may depend on the size.
            let is_doubled = sharp
                && player.kind() == Kind::Frame
                && size.width.max(size.height) <= LARGEST_DOUBLED
                && is_the_same_picture(&player.frame(*size), &player.frame(doubled));
            let image = player.picture(if is_doubled { doubled } else { *size });
            Ok(common::png::encode(&image.context("only OpenGL can draw it")?))
        })?;
        page.site.add_file(&picture.file, png);
        Ok(picture)
    }

    /// A PNG beside the pages, which mdBook copies.
    pub fn committed(page: &Page, file: String) -> Result<Self> {
        let inside = !file.starts_with('/') && !file.contains("..");
        ensure!(inside, "`{file}` must be a path inside {PAGES}");
        let bytes = fs::read(page.site.root.join(PAGES).join(&file))
            .with_context(|| format!("cannot read {PAGES}/{file}"))?;
        Self::of_png(file, &bytes)
    }

    /// The PNG with these bytes, at its own size.
    pub fn of_png(file: String, bytes: &[u8]) -> Result<Self> {
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        let header = decoder.read_header_info();
        let (width, height) = header
            .with_context(|| format!("{file} is not a PNG"))?
            .size();
        let size = Size { width: width.try_into()?, height: height.try_into()? };
        Ok(Self { file, size, pixelated: false, status: String::new() })
    }

    /// Shows it `width` CSS pixels wide, in proportion.
    pub fn fit_width(&mut self, width: i32) {
        let height =
            f64::from(self.size.height) * f64::from(width) / f64::from(self.size.width);
        self.size = Size { width, height: (height as i32).max(1) };
    }

    /// One member of a `.pictures` row whose widest member takes `widest` CSS pixels.
    /// `label` is HTML.
    pub fn html(&self, alt: &str, label: &str, widest: i32) -> String {
        let Size { width, height } = self.size;
        let under = |class: &str, html: &str| match html {
            "" => String::new(),
            _ => format!("<span class=\"{class}\">{html}</span>"),
        };
        format!(
            "<div class=\"picture\" style=\"--width:{width};--share:{:.3}\">\
             <img src=\"{}\" alt=\"{}\" width=\"{width}\" height=\"{height}\"{}>{}{}</div>",
            f64::from(width) / f64::from(widest),
            encode_double_quoted_attribute(&self.file),
            encode_double_quoted_attribute(alt),
            if self.pixelated {
                " class=\"pixels\""
            } else {
                ""
            },
            under("label", label),
            under("status", &encode_text(&self.status)),
        )
    }
}

/// Lines and points stay one pixel wide, and a lesson may place things by the pixel.
fn is_the_same_picture(frame: &Frame, doubled: &Frame) -> bool {
    let scales = |(one, two): (&Primitive, &Primitive)| {
        let numbers = |it: &Primitive| {
            [it.viewport.x, it.viewport.y, it.viewport.width, it.viewport.height]
        };
        let mut pairs = numbers(one).into_iter().zip(numbers(two));
        let thin = [Mode::Points, Mode::Lines, Mode::LineStrip, Mode::LineLoop];
        !thin.contains(&one.mode) && pairs.all(|(one, two)| (2 * one - two).abs() <= 1)
    };
    frame.vertices() == doubled.vertices()
        && frame.primitives().zip(doubled.primitives()).all(scales)
}

fn whole_number(
    directive: &mut Directive,
    key: &str,
    most: i32,
) -> Result<Option<i32>> {
    let read = |text: String| {
        let number = text
            .parse()
            .ok()
            .filter(|number| (1..=most).contains(number));
        number.with_context(|| {
            format!("`{key}` is `{text}`, but must be from 1 to {most}")
        })
    };
    directive.take(key).map(read).transpose()
}

#[test]
fn a_picture_is_doubled_only_if_pixels_do_not_matter() {
    let doubles = |mode, viewport: fn(i32) -> i32, x: fn(f64) -> f64| {
        let [frame, doubled] = [50, 100].map(|side| {
            let mut gl = Frame::new(Size { width: side, height: side });
            gl.viewport(0, 0, viewport(side), side);
            gl.begin(mode);
            (0..6)
                .for_each(|_| gl.vertex(spaces::Vertex { x: x(side.into()), y: 0.0 }));
            gl.end();
            gl
        });
        is_the_same_picture(&frame, &doubled)
    };
    assert!(doubles(Mode::Triangles, |side| side / 3, |_| 0.5));
    assert!(!doubles(Mode::Lines, |side| side, |_| 0.5));
    assert!(!doubles(Mode::Triangles, |_| 40, |_| 0.5));
    assert!(!doubles(Mode::Triangles, |side| side, |side| 2.0 / side));
}
