//! The live figures of chapters 20 to 23, in the states that a reader can reach.

use figures::Request;

/// The figure's text, without its markup or spaces.
fn words(name: &str, arguments: &[(&str, &str)]) -> String {
    let request = Request::new(arguments.iter().copied());
    let html = figures::draw(name, &request)
        .unwrap_or_else(|fault| panic!("{name} {arguments:?}: {fault}"));
    let outside_tags = html.split('<').filter_map(|piece| piece.split_once('>'));
    outside_tags
        .flat_map(|(_, text)| text.split_whitespace())
        .collect()
}

#[test]
fn each_shows_the_numbers_that_its_page_promises() {
    let cases: [(_, &[_], _); 14] = [
        ("window-to-viewport", &[], "A=180,B=240,C=40,D=60"),
        ("window-to-viewport", &[("viewport-high", "400,10")], "B=−50"),
        ("window-to-viewport", &[("window-high", "0,1")], "Anemptyrectangle"),
        ("pan-and-zoom", &[("size", "1"), ("pan", "0.5")], "A=180,C=−90"),
        ("largest-viewport", &[], "320by200"),
        ("outcodes", &[("p", "10,3")], "outcode0001"),
        ("clip-line", &[("p0", "3,1"), ("p1", "13,9")], "(6.75,4)"),
        ("clip-line", &[("p0", "1,5"), ("p1", "5,1")], "x=4.Reject"),
        ("clip-line", &[("step", "1")], "y=8.Undecided"),
        ("edge-walk", &[("p3", "-3,9")], "outsidenothing"),
        ("clip-polygon", &[], "bottom:7→8corners"),
        ("ortho-volume", &[("n", "2")], "near=far"),
        ("behind-the-camera", &[("z", "0")], "thereisnoanswer"),
        ("clip-wedge", &[("p", "-1,-2")], "=0.5.Thepointisclipped"),
    ];
    for (name, arguments, expected) in cases {
        let words = words(name, arguments);
        assert!(words.contains(expected), "{name} {arguments:?}: {words}");
    }
}

#[test]
fn points_may_be_dragged_onto_borders_and_each_other() {
    let numbers = ["0", "1", "4", "8", "10", "-2"];
    let places = numbers
        .map(|x| numbers.map(|y| format!("{x},{y}")))
        .concat();
    for (name, first, second) in [
        ("window-to-viewport", "window-low", "window-high"),
        ("clip-line", "p0", "p1"),
        ("edge-walk", "p0", "p3"),
        ("clip-polygon", "p1", "p2"),
    ] {
        for (a, b) in places
            .iter()
            .zip(places.iter().rev())
            .chain(places.iter().zip(&places))
        {
            assert!(!words(name, &[(first, a), (second, b)]).contains("NaN"));
        }
    }
}

#[test]
fn a_volume_may_be_flipped_or_flattened() {
    for name in ["ortho-volume", "frustum-volume"] {
        for [low, high] in [["l", "r"], ["b", "t"], ["n", "f"]] {
            assert!(words(name, &[(low, "1"), (high, "0.1")]).contains("1,0.1"));
            assert!(words(name, &[(low, "1"), (high, "1")]).contains("refuses"));
        }
    }
}

#[test]
fn the_floor_keeps_the_corners_that_exact_arithmetic_gives() {
    for tenths in -19..=30 {
        let z = (f64::from(tenths) / 10.0).to_string();
        let words = words("behind-the-camera", &[("z", &z)]);
        let count = if tenths <= -10 { 3 } else { 4 };
        assert!(words.contains(&format!("{count}cornersareleft")), "{z}: {words}");
    }
}
