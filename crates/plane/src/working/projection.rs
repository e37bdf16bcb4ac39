//! The point's way from camera space to NDC, written out.

use numerals::format::{beside, bracketed};
use spaces::{Vertex3, Volume};

use super::{given, given_term};
use crate::Projection;
use crate::exact::project;

/// Taking a point of camera space through a box or a frustum, and testing it.
pub fn projection(projection: Projection, volume: Volume, point: Vertex3) -> String {
    let clip = project(projection, volume, point);
    let numbers: [f64; 4] = clip.into();
    let number = |number| beside(number, &[-clip.w, clip.w]);
    let mut lines = vec![
        format!(
            "{}{}",
            projection.name(),
            bracketed(&<[f64; 6]>::from(volume), &given)
        ),
        format!(
            "The point in camera space is {}.\n",
            bracketed(&<[f64; 3]>::from(point), &given)
        ),
        "To clip space:".to_owned(),
    ];
    for (sum, result) in sums(projection, volume, point).into_iter().zip(numbers) {
        lines.push(format!("    {sum} = {}", number(result)));
    }
    let Some(ndc) = clip.divide() else {
        lines.push(
            "\nw is not positive: the point is level with the camera or behind it."
                .into(),
        );
        return lines.join("\n") + "\nIt has no NDC, and is not visible.";
    };

    lines.push("\nIs each of x', y' and z' between -w and w?".to_owned());
    let faces = [["left", "right"], ["bottom", "top"], ["near", "far"]];
    let mut visible = true;
    for (at, faces) in numbers.into_iter().zip(faces) {
        let within = -clip.w <= at && at <= clip.w;
        visible &= within;
        let verdict = match within {
            true => "yes".to_owned(),
            false => {
                format!("no, it is outside the {} plane", faces[usize::from(at > 0.0)])
            }
        };
        let [low, at, high] = [-clip.w, at, clip.w].map(number);
        lines.push(format!("    {low} <= {at} <= {high}: {verdict}"));
    }
    let ndc = bracketed(&<[f64; 3]>::from(ndc), &|at| beside(at, &[-1.0, 1.0]));
    lines.push(format!("\nDividing by w gives NDC {ndc}."));
    let not = if visible { "" } else { "not " };
    lines.join("\n") + &format!("\nThe point is {not}visible.")
}

/// The four rows of the projection's matrix, in letters and then in numbers.
fn sums(projection: Projection, volume: Volume, point: Vertex3) -> [String; 4] {
    let [l, r, b, t, n, f] = <[f64; 6]>::from(volume).map(given_term);
    let [x, y, z] = <[f64; 3]>::from(point).map(given_term);
    let row = |letters: &str, numbers: String| format!("{letters}\n       = {numbers}");
    match projection {
        Projection::Ortho => [
            row(
                "x' = (2x - (r + l)) / (r - l)",
                format!("(2 × {x} - ({r} + {l})) / ({r} - {l})"),
            ),
            row(
                "y' = (2y - (t + b)) / (t - b)",
                format!("(2 × {y} - ({t} + {b})) / ({t} - {b})"),
            ),
            row(
                "z' = (-2z - (f + n)) / (f - n)",
                format!("(-2 × {z} - ({f} + {n})) / ({f} - {n})"),
            ),
            "w".to_owned(),
        ],
        Projection::Frustum => [
            row(
                "x' = (2nx + (r + l)z) / (r - l)",
                format!("(2 × {n} × {x} + ({r} + {l}) × {z}) / ({r} - {l})"),
            ),
            row(
                "y' = (2ny + (t + b)z) / (t - b)",
                format!("(2 × {n} × {y} + ({t} + {b}) × {z}) / ({t} - {b})"),
            ),
            row(
                "z' = (-(f + n)z - 2fn) / (f - n)",
                format!("(-({f} + {n}) × {z} - 2 × {f} × {n}) / ({f} - {n})"),
            ),
            "w = -z".to_owned(),
        ],
    }
}
