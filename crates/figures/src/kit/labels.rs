//! Labels, and where they go so as to stay in the panel and off each other.

use cgmath::{ElementWise, InnerSpace, vec2};

use super::svg::Px;
use super::{At, Panel, Point, Style, text};

const LINE: f64 = 16.0;

/// Which side of its point a label lies on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum LabelSide {
    /// Whichever side is clearest of lines and other labels.
    Auto,
    Center,
    Above,
    Below,
    Left,
    Right,
    AboveLeft,
    AboveRight,
    BelowLeft,
    BelowRight,
}

/// The sides in the order in which [`LabelSide::Auto`] prefers them, in pixels.
const COMPASS: [(LabelSide, [f64; 2]); 8] = [
    (LabelSide::AboveRight, [1.0, -1.0]),
    (LabelSide::Right, [1.0, 0.0]),
    (LabelSide::Above, [0.0, -1.0]),
    (LabelSide::AboveLeft, [-1.0, -1.0]),
    (LabelSide::BelowRight, [1.0, 1.0]),
    (LabelSide::Below, [0.0, 1.0]),
    (LabelSide::Left, [-1.0, 0.0]),
    (LabelSide::BelowLeft, [-1.0, 1.0]),
];

impl LabelSide {
    /// The side nearest to a direction, with y up.
    pub fn towards(direction: impl At) -> LabelSide {
        let direction = direction.at();
        let way = super::polar(1.2, (-direction.y).atan2(direction.x));
        let way = [way.x.round(), way.y.round()];
        COMPASS
            .iter()
            .find(|(_, to)| *to == way)
            .map_or(LabelSide::Center, |(side, _)| *side)
    }

    fn way(self) -> Point {
        COMPASS
            .iter()
            .find(|(side, _)| *side == self)
            .map_or([0.0; 2], |(_, way)| *way)
            .into()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rank {
    Fixed,
    /// Has a preferred side, and leaves it only if that is crowded.
    Movable,
    /// Left out if another label is in the way, as an axis's numbers are.
    Optional,
}

pub(super) struct Label {
    /// The points that it may lie beside, the best first.
    places: Vec<(Point, LabelSide)>,
    text: String,
    style: Style,
    rank: Rank,
    /// How much of the panel had been drawn when it was added.
    pub layer: usize,
}

/// The width and height of some lines of text, in pixels.
pub(super) fn extent(text: &str) -> Point {
    vec2(
        text.lines().map(text::width).fold(0.0, f64::max),
        LINE * text.lines().count() as f64,
    )
}

/// A rectangle, in pixels.
#[derive(Clone, Copy)]
struct LabelBox {
    center: Point,
    half: Point,
}

impl LabelBox {
    fn shared(self, other: LabelBox) -> Point {
        self.half + other.half - (self.center - other.center).map(f64::abs)
    }

    fn overlap(self, other: LabelBox) -> f64 {
        let shared = self.shared(other);
        shared.x.max(0.0) * (shared.y - 2.0).max(0.0)
    }

    /// Whether their letters would touch. A line is higher than its letters.
    fn overprints(self, other: LabelBox) -> bool {
        let shared = self.shared(other);
        shared.x > 0.0 && shared.y > 5.0
    }

    fn is_crossed_by(self, [from, to]: [Point; 2]) -> bool {
        let (middle, reach) = ((from + to) / 2.0 - self.center, (to - from) / 2.0);
        middle.x.abs() < self.half.x + reach.x.abs()
            && middle.y.abs() < self.half.y + reach.y.abs()
            && middle.perp_dot(reach).abs()
                < self.half.x * reach.y.abs() + self.half.y * reach.x.abs()
    }
}

impl Panel {
    /// Text centred on a point. It may have several lines, `$x_1$` and `` `code` ``.
    pub fn text(&mut self, at: impl At, text: &str, style: Style) {
        self.label(at, LabelSide::Center, text, style);
    }

    /// Text beside a point, moved if need be to stay in the panel and off other text.
    pub fn label(&mut self, at: impl At, side: LabelSide, text: &str, style: Style) {
        self.label_in_pixels(self.in_pixels(at.at()), side, text, style);
    }

    /// A label that goes to another side if the one given is crowded.
    pub fn label_near(
        &mut self,
        at: impl At,
        side: LabelSide,
        text: &str,
        style: Style,
    ) {
        self.ranked(self.in_pixels(at.at()), side, text, style, Rank::Movable);
    }

    /// A label outside a shape, on whichever of its four sides is clearest.
    pub fn label_shape(&mut self, corners: &[Point], text: &str, style: Style) {
        let corners = self.all_in_pixels(corners.iter().copied());
        let extreme = |pick: fn(f64, f64) -> f64| {
            corners.iter().copied().reduce(|a, b| a.zip(b, pick))
        };
        let Some((low, high)) = extreme(f64::min).zip(extreme(f64::max)) else {
            return;
        };
        let (middle, half) = ((low + high) / 2.0, (high - low) / 2.0);
        let sides =
            [LabelSide::Above, LabelSide::Below, LabelSide::Right, LabelSide::Left];
        let places =
            sides.map(|side| (middle + side.way().mul_element_wise(half), side));
        self.push_label(places.to_vec(), text, style, Rank::Movable);
    }

    /// Makes labels try harder to keep off a line.
    pub fn keep_clear(&mut self, from: impl At, to: impl At) {
        self.obstacles
            .push([from.at(), to.at()].map(|end| self.in_pixels(end)));
    }

    /// A dot with a label.
    pub fn point(&mut self, at: impl At, side: LabelSide, text: &str, style: Style) {
        self.dot(at, style);
        self.label(at, side, text, style);
    }

    pub(super) fn label_in_pixels(
        &mut self,
        at: Point,
        side: LabelSide,
        text: &str,
        style: Style,
    ) {
        let rank = if side == LabelSide::Auto {
            Rank::Movable
        } else {
            Rank::Fixed
        };
        self.ranked(at, side, text, style, rank);
    }

    pub(super) fn ranked(
        &mut self,
        at: Point,
        side: LabelSide,
        text: &str,
        style: Style,
        rank: Rank,
    ) {
        let mut places = vec![(at, side)];
        if rank == Rank::Movable {
            places.retain(|_| side != LabelSide::Auto);
            places.extend(COMPASS.iter().map(|&(side, _)| (at, side)));
        }
        self.push_label(places, text, style, rank);
    }

    fn push_label(
        &mut self,
        places: Vec<(Point, LabelSide)>,
        text: &str,
        style: Style,
        rank: Rank,
    ) {
        self.check(places[0].0);
        if !text.is_empty() {
            let (text, layer) = (text.to_owned(), self.body.len());
            self.labels.push(Label { places, text, style, rank, layer });
        }
    }

    /// The shapes and the labels. Optional labels lie under any later shape.
    pub(super) fn with_labels(&self) -> String {
        let (mut under, mut drawn) = (String::new(), 0);
        let ring = |&center| LabelBox { center, half: vec2(9.0, 10.0) };
        let (mut svg, mut taken) =
            (String::new(), Vec::from_iter(self.handles.iter().map(ring)));
        for rank in [Rank::Fixed, Rank::Movable, Rank::Optional] {
            for label in self.labels.iter().filter(|label| label.rank == rank) {
                let large = label.style == label.style.large();
                let half = extent(&label.text) * if large { 0.62 } else { 0.5 };
                let (at, side) = self.clearest(&label.places, half, &taken);
                let (mut area, moved) = self.area(at, side, half);
                if rank != Rank::Optional {
                    area = self.stepped_aside(area, &taken);
                }
                let padded = LabelBox { half: half + vec2(2.0, 0.0), ..area };
                let in_the_way = |other: &LabelBox| other.overlap(padded) > 0.0;
                if rank != Rank::Optional
                    || (moved < 4.0 && !taken.iter().any(in_the_way))
                {
                    let text = written(label, area, side.way().x);
                    if rank == Rank::Optional {
                        under = under + &self.body[drawn..label.layer] + &text;
                        drawn = label.layer;
                    } else {
                        svg += &text;
                    }
                    taken.push(area);
                }
            }
        }
        under + &self.body[drawn..] + &svg
    }

    /// Where a label would lie, and how far it had to move to be inside the panel.
    fn area(&self, at: Point, side: LabelSide, half: Point) -> (LabelBox, f64) {
        let way = side.way();
        let gap = if way.x * way.y == 0.0 {
            vec2(8.0, 5.0)
        } else {
            vec2(5.0, 3.0)
        };
        let wanted = at + way.mul_element_wise(half + gap);
        let area = self.within(LabelBox { center: wanted, half });
        let moved = (area.center - wanted).map(f64::abs);
        (area, moved.x + moved.y)
    }

    fn within(&self, LabelBox { center, half }: LabelBox) -> LabelBox {
        let inside =
            |at: f64, half: f64, size: f64| at.min(size - half - 2.0).max(half + 2.0);
        let center = vec2(
            inside(center.x, half.x, self.size.x),
            inside(center.y, half.y - 2.0, self.size.y),
        );
        LabelBox { center, half }
    }

    /// The nearest place, next to another label if need be, at which it can be read.
    fn stepped_aside(&self, area: LabelBox, taken: &[LabelBox]) -> LabelBox {
        let is_free = |it: &LabelBox| !taken.iter().any(|other| other.overprints(*it));
        if is_free(&area) {
            return area;
        }
        let beside = |other: &LabelBox| {
            let (at, reach) = (other.center, other.half + area.half + vec2(6.0, -1.0));
            let Point { x, y } = area.center;
            [
                (x, at.y - reach.y),
                (x, at.y + reach.y),
                (at.x - reach.x, y),
                (at.x + reach.x, y),
            ]
            .map(|center| self.within(LabelBox { center: center.into(), ..area }))
        };
        let distance = |it: &LabelBox| (it.center - area.center).magnitude2() as u32;
        let free = taken.iter().flat_map(beside).filter(is_free);
        free.min_by_key(distance).unwrap_or(area)
    }

    fn clearest(
        &self,
        places: &[(Point, LabelSide)],
        half: Point,
        taken: &[LabelBox],
    ) -> (Point, LabelSide) {
        let crowding = |n: &usize| {
            let (area, moved) = self.area(places[*n].0, places[*n].1, half);
            let lines = self
                .obstacles
                .iter()
                .filter(|&&line| area.is_crossed_by(line));
            let covered: f64 = taken.iter().map(|other| other.overlap(area)).sum();
            let unwanted = if *n == 0 { 0.0 } else { 10.0 };
            (covered * 3.0
                + lines.count().min(6) as f64 * 25.0
                + moved * 6.0
                + unwanted) as u32
        };
        match places {
            [only] => *only,
            _ => places[(0..places.len()).min_by_key(crowding).unwrap_or(0)],
        }
    }
}

/// Anchors the text at the end nearest its point, since its width is only a guess.
fn written(label: &Label, area: LabelBox, across: f64) -> String {
    let kind = ["end", "middle", "start"][(across + 1.0) as usize];
    let (x, style) =
        (Px(area.center.x - across * area.half.x), label.style.attributes(kind));
    let height = 2.0 * area.half.y / label.text.lines().count() as f64;
    let mut svg = String::new();
    for (n, line) in label.text.lines().enumerate() {
        let y = Px(area.center.y - area.half.y + height * (n as f64 + 0.78));
        svg += &format!("<text{style} x=\"{x}\" y=\"{y}\">{}</text>", text::svg(line));
    }
    svg
}
