//! The space explorer: one corner's journey, told at once by the graph paper, the
//! Cayley graph, the numbers and the code.

mod controls;
mod desk;
mod framing;
mod product;
mod route;
mod sheet;
mod story;

use cgmath::Vector3;
use spaces::{Step, Vertex4};

use crate::event::PLAYING;
use crate::kit::{code, *};
use crate::trace::{
    Journey, Listing, Matrix, Scene, Thing, function_name, place, step_words,
};

pub(crate) const FIGURES: &[FigureSpec] = &[FigureSpec::live("explorer", explorer)];

/// The argument that holds the glide which a click on a node began.
const SEEN: &str = "seen";

/// Where the reader has got to. The point moves along the whole path to NDC, or to a
/// space off that path. The paper moves only between the world, which is its desk, and
/// the thing's own space.
struct Walk<'a> {
    scene: &'a Scene,
    thing: &'a Thing,
    corner: Vertex4,
    journey: Journey,
    view: Option<View>,
    paper_moves: bool,
    inverses: bool,
    /// Whether the reader has asked to see the whole scene from here.
    sees_all: bool,
    /// How many steps have been taken, from whichever end the walk starts at.
    at: f64,
}

fn explorer<'a>(request: &'a Request) -> Drawn<'a> {
    let scene = Scene::of(&request.live_frame()?)?;
    let listing = Listing::of(request, &scene)?;
    listing.keep(request);
    let walk = Walk::new(request, &scene)?;
    let moment = walk.moment();
    let has_matrices = walk
        .journey
        .legs
        .iter()
        .any(|leg| matches!(leg.step, Step::Matrix(_)));
    let description =
        format!("A corner of {} on its way through the spaces.", walk.thing.name);

    let mut figure = Figure::new(request, &description);
    controls::choices(&mut figure, request, &walk)?;
    figure.html("<div class=\"fig-column\">");
    figure.panel(sheet::draw(&walk, &moment));
    controls::transport(&mut figure, request, &walk);
    let lines = story::lines(&walk, &listing);
    figure.html(&code::current(&lines));
    figure.html(&story::sentence(&walk, request.running().is_some()));
    if request.flag("matrix", has_matrices)? {
        figure.html(&product::equation(&walk, &moment.matrix));
    }
    // The hint goes in whichever column is the shorter.
    let is_long = lines.len() > 9;
    if is_long {
        controls::hint(&mut figure, &walk);
    }
    figure.html("</div><div class=\"fig-column\">");
    figure.panel(route::draw(&walk));
    figure.html(&code::block(&listing.file, &lines));
    if !is_long {
        controls::hint(&mut figure, &walk);
    }
    figure.html("</div>");
    Ok(figure)
}

impl<'a> Walk<'a> {
    fn new(request: &Request, scene: &'a Scene) -> Result<Walk<'a>, String> {
        let thing = scene.thing(request)?;
        let paper_moves = request.one_of("reading", &["point", "paper"])? == "paper";
        let to = match scene.space(request, "to", Scene::NDC)? {
            _ if paper_moves => scene.world(),
            to if scene.lineage(thing.space).contains(&to) => Scene::NDC,
            to => to,
        };
        let mut walk = Walk {
            scene,
            thing,
            corner: thing.corner(request)?,
            journey: Journey::new(scene, thing.space, to),
            view: crate::any_chapter::view(request, scene)?,
            paper_moves,
            inverses: request.one_of("direction", &["forwards", "back"])? == "back",
            sees_all: false,
            at: 0.0,
        };
        let shared = walk.shared();
        for (leg, &source) in walk.journey.legs[..shared].iter_mut().zip(&thing.sources)
        {
            leg.source = source;
        }
        let (given, last) = (request.text("at", "0"), walk.last());
        let stop = scene
            .named(given.trim())
            .and_then(|space| walk.journey.stop_at(space));
        let at = stop
            .map(|stop| walk.turned(stop as f64))
            .or(request.number("at", 0.0).ok());
        walk.at = at
            .filter(|at| (0.0..=last).contains(at) && last > 0.0)
            .ok_or_else(|| {
                format!(
                    "`at` must be a space on {}'s path, or a step from 0 to {last}",
                    thing.name
                )
            })?;
        request.set("at", &walk.at.to_string());
        let seen = request.text(SEEN, "");
        walk.sees_all = match request.optional(PLAYING) {
            Some(glide) => glide == seen,
            None => seen.starts_with(&format!("at,{},", walk.at)),
        } && !paper_moves;
        if !walk.sees_all {
            request.remove(SEEN);
        }
        Ok(walk)
    }

    /// The same corner, with the point moving to another space.
    fn towards(&self, to: usize) -> Walk<'a> {
        Walk {
            journey: Journey::new(self.scene, self.thing.space, to),
            paper_moves: false,
            inverses: self.inverses && to == Scene::NDC,
            at: 0.0,
            ..*self
        }
    }

    /// How many of the legs lie on the way to NDC. Any others go against their arrows.
    fn shared(&self) -> usize {
        let lineage = self.scene.lineage(self.thing.space);
        let legs = self.journey.legs.iter();
        legs.filter(|leg| lineage.contains(&leg.edge)).count()
    }

    /// Whether a leg's step is taken as its inverse.
    fn undoes(&self, leg: usize) -> bool {
        self.inverses != (leg >= self.shared())
    }

    /// Whether a place lies between the world and NDC.
    fn is_past_world(&self, position: f64) -> bool {
        self.journey.to == Scene::NDC && position > self.world_stop() as f64
    }

    /// The stop at which the path meets a thing, which from there on moves with it.
    fn meets(&self, thing: &Thing) -> Option<usize> {
        let lineage = self.scene.lineage(thing.space);
        let stops = &self.journey.stops;
        stops
            .iter()
            .position(|stop| stop.space.is_some_and(|at| lineage.contains(&at)))
    }

    /// The number of steps.
    fn last(&self) -> f64 {
        self.journey.legs.len() as f64
    }

    /// The stop at world space, or the first if the path does not pass through it.
    fn world_stop(&self) -> usize {
        self.journey.stop_at(self.scene.world()).unwrap_or(0)
    }

    fn starts_at_end(&self) -> bool {
        self.paper_moves != self.inverses
    }

    /// Steps taken as a place in the journey, which counts from the thing's own
    /// space; or the other way about.
    fn turned(&self, count: f64) -> f64 {
        if self.starts_at_end() {
            self.last() - count
        } else {
            count
        }
    }

    fn position(&self) -> f64 {
        self.turned(self.at)
    }

    /// The named space that the walk rests in, if it does.
    fn space(&self) -> Option<usize> {
        let position = self.position();
        self.journey.stops[position as usize]
            .space
            .filter(|_| position.fract() == 0.0)
    }

    /// The leg being taken, or just taken.
    fn leg(&self) -> Option<usize> {
        (self.at > 0.0).then(|| self.turned(self.at.ceil() - 0.5) as usize)
    }

    /// The stops at which a leg is entered and left.
    fn ends(&self, leg: usize) -> (usize, usize) {
        if self.starts_at_end() {
            (leg + 1, leg)
        } else {
            (leg, leg + 1)
        }
    }

    /// A leg's step, in the direction walked.
    fn step(&self, leg: usize) -> Step {
        let step = self.journey.legs[leg].step;
        if self.inverses { step.inverse() } else { step }
    }

    /// What a leg's step is called. A matrix is named after its two spaces.
    fn words(&self, leg: usize) -> String {
        let edge = self.journey.legs[leg].edge;
        let (from, to) = (
            self.scene.name(edge),
            self.scene
                .name(self.scene.nodes[edge].parent.unwrap_or(edge)),
        );
        match self.step(leg) {
            Step::Matrix(_) if self.undoes(leg) => function_name(to, from),
            Step::Matrix(_) => function_name(from, to),
            step => step_words(step),
        }
    }

    fn corner_after(&self, matrix: &Matrix) -> Option<Vector3<f64>> {
        place(matrix, self.corner)
    }

    fn coordinates(&self, stop: usize) -> String {
        self.scene
            .coordinates(self.corner_after(&self.journey.stops[stop].matrix))
    }
}
