//! The frustum that becomes the cube.

use super::shown::{Shown, refusal, show};

/// The colours of the blocks' front faces, the nearest layer first.
const LAYERS: [&str; 4] = ["#ffbd33", "#fa6680", "#9e73fa", "#339ef2"];

/// From the front, the width of a block of each layer, as a share of the nearest's.
fn widths(shown: &Shown) -> [f64; 4] {
    let widths = LAYERS.map(|layer| shown.extent(layer)[2]);
    widths.map(|width| width / widths[0])
}

#[test]
fn equal_blocks_shrink_by_their_distance_and_the_cube_keeps_that_picture() {
    let mut shown = show("frustum-to-cube", &[("at", "0")]);
    // To their front faces.
    let shrunk = [3.35, 4.95, 6.55, 8.15].map(|distance| 3.35 / distance);
    for (title, expected) in
        [("The frustum", [1.0; 4]), ("The box", shrunk), ("The NDC cube", shrunk)]
    {
        shown.says(title);
        for (width, expected) in widths(&shown).into_iter().zip(expected) {
            assert!((width - expected).abs() < 0.01, "{title}: {width} for {expected}");
        }
        shown.run("Next");
    }
}

#[test]
fn the_nearer_layer_is_drawn_later_from_either_end() {
    for at in ["0", "0.4", "1", "1.3", "1.6", "2"] {
        for (view, near_is_last) in [("0.5,0.2", true), ("2.7,0.2", false)] {
            let shown = show("frustum-to-cube", &[("at", at), ("view", view)]);
            let [near, far] = [0, 3].map(|n| shown.html.find(LAYERS[n]).unwrap());
            assert_eq!(near > far, near_is_last, "at {at}, from {view}");
        }
    }
}

#[test]
fn the_still_has_every_stop_and_a_frame_has_one() {
    let mut shown = show("frustum-to-cube", &[]);
    shown.says("The box");
    shown.says("The NDC cube");
    shown.send("input at 0.5");
    assert_eq!(shown.all("(<svg)").len(), 2);
    assert!(refusal("frustum-to-cube", &[("at", "3")]).contains("from 0 to 2"));
}
