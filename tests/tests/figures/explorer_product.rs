//! The explorer's product of matrices, worked as a reader would: from what it prints.

use cgmath::{Matrix4, Vector4};
use tests::fixture::MATRICES;

use super::shown::{Shown, show};

fn number(text: &str) -> f64 {
    text.replace('−', "-").parse().unwrap()
}

/// Fails unless `worked` rounds to `printed`, at `least` places or as many as that has.
#[track_caller]
fn assert_rounds_to(worked: f64, printed: &str, least: usize, shown: &Shown) {
    let places = printed.split_once('.').map_or(0, |(_, it)| it.len());
    let half = 0.5001 / 10_f64.powi(places.max(least) as i32);
    let is_right = (worked - number(printed)).abs() <= half;
    assert!(is_right, "{worked} is not {printed}: {}", shown.text());
}

/// Checks the product and any divide, and returns the point that they come to.
fn work(shown: &Shown) -> Option<Vec<f64>> {
    let cells = shown.all("<span>([−0-9.]+)</span>");
    let cells = &cells[cells.len() - 24..];
    let [x, y, z, w, column, result] = [0, 4, 8, 12, 16, 20].map(|first| {
        Vector4::from([0, 1, 2, 3].map(|row| number(&cells[first + row])))
    });
    let worked = Matrix4::from_cols(x, y, z, w) * column;
    let least = if shown.html.contains("<span>=</span>") {
        9
    } else {
        2
    };
    for row in 0..4 {
        assert_rounds_to(worked[row], &cells[20 + row], least, shown);
    }
    if result.w == 1.0 {
        return Some(vec![result.x, result.y, result.z]);
    }
    if result.w <= 0.0 {
        shown.says(&format!("w is {}: the corner is behind the camera", cells[23]));
        return None;
    }
    shown.says(&format!("Dividing by w, {}, gives", cells[23]));
    let point = shown.first(r"Dividing by.*?\((.*?)\)");
    for (row, printed) in point.split(", ").enumerate() {
        assert_rounds_to(result[row] / result.w, printed, 2, shown);
    }
    Some(point.split(", ").map(number).collect())
}

/// The coordinates in the corner of the picture.
fn readout(shown: &Shown) -> Option<Vec<f64>> {
    let text = shown.first(r#"<text class="start c-accent thick[^>]*>(.*?)</text>"#);
    let numbers = text.strip_prefix('(')?.strip_suffix(')')?;
    Some(numbers.split(", ").map(number).collect())
}

#[test]
fn each_product_holds_from_its_digits_and_comes_to_the_corner() {
    // The camera walks up to the paddles, stops just short of them, and passes them.
    for forwards in [0, 37, 150, 197, 199, 260] {
        for pose in ["", "d*25,w*7,", "d*113,l*40,right*31,"] {
            for (direction, corner) in [("forwards", "1"), ("back", "1"), ("back", "3")]
            {
                let keys = format!("{pose}up*{}", forwards + 1);
                let given = [("demo", MATRICES), ("keys", &*keys), ("corner", corner)];
                let mut shown = show(
                    "explorer",
                    &[&given[..], &[("direction", direction)]].concat(),
                );
                for at in 0..=4 {
                    shown.send(&format!("input at {}", (f64::from(at) - 0.5).max(0.0)));
                    let on_the_way = work(&shown);
                    shown.send(&format!("input at {at}"));
                    assert_eq!(work(&shown), on_the_way);
                    assert_eq!(
                        work(&shown),
                        readout(&shown),
                        "{keys} {direction} {at}"
                    );
                }
                shown.press("The paper moves");
                for at in 0..=2 {
                    shown.send(&format!("input at {at}"));
                    assert!(work(&shown).is_some());
                }
            }
        }
    }
}
