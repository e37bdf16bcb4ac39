//! The sliders of one step.

use spaces::Step;
use spaces::format::short;

/// The name of the slider for one number of one step.
pub(super) fn slider_name(step: usize, number: usize) -> String {
    format!("number-{step}-{number}")
}

pub(super) struct StepSliders {
    labels: &'static [&'static str],
    limit: f64,
    stride: f64,
}

impl StepSliders {
    /// Sliders long enough for `step`, which can also stop at each number that the steps
    /// of its kind have in a `puzzle`.
    pub fn new(step: Step, puzzle: &[Step]) -> StepSliders {
        let (labels, limit, stride): (&[&str], f64, f64) = match step {
            Step::Translate(_) => (&["x", "y"], 100.0, 5.0),
            Step::Scale(_) => (&["x", "y"], 3.0, 0.1),
            _ => (&["θ"], 3.2, 0.02),
        };
        let alike = puzzle.iter().filter(|it| it.name() == step.name());
        let stops: Vec<f64> = alike.flat_map(|it| it.numbers()).collect();
        let sizes = stops.iter().copied().chain(step.numbers()).map(f64::abs);
        let limit = (sizes.fold(limit, f64::max) / stride - 1e-9).ceil() * stride;
        let has_every_stop = |stride: &f64| {
            let mut counts = stops.iter().map(|stop| stop / stride);
            counts.all(|count| (count - count.round()).abs() < 1e-9)
        };
        let strides = [1.0, 2.0, 5.0, 10.0].map(|parts| stride / parts);
        let stride = strides.into_iter().find(has_every_stop).unwrap_or(stride);
        StepSliders { labels, limit, stride }
    }

    /// For the step at place `n` of the chain.
    pub fn html(&self, n: usize, step: Step) -> String {
        let [limit, stride] = [self.limit, self.stride].map(short);
        let mut html = String::new();
        for (index, (label, value)) in
            self.labels.iter().zip(step.numbers()).enumerate()
        {
            html += &format!(
                "<label><span class=\"var\">{label}</span><input type=\"range\" \
                 data-input=\"{}\" aria-label=\"{label} of step {}\" min=\"-{limit}\" \
                 max=\"{limit}\" step=\"{stride}\" value=\"{value}\"></label>",
                slider_name(n, index),
                n + 1,
            );
        }
        html
    }
}
