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
    let touching =
        |step| [("p1", "-2,-2"), ("p2", "0,7"), ("p3", "-3,13"), ("step", step)];
    let cases: &[(_, &[_], _)] = &[
        ("window-to-viewport", &[], "A=180,B=240,C=40,D=60"),
        ("window-to-viewport", &[("viewport-high", "400,10")], "B=−50"),
        ("window-to-viewport", &[("window-high", "0,1")], "Anemptyrectangle"),
        ("pan-and-zoom", &[("size", "1"), ("pan", "0.5")], "A=180,C=−90"),
        ("largest-viewport", &[], "320by200"),
        ("outcodes", &[("p", "10,3")], "outcode0001"),
        ("clip-line", &[("p0", "3,1"), ("p1", "13,9"), ("step", "4")], "(6.75,4)"),
        ("clip-line", &[("p0", "1,5"), ("p1", "5,1"), ("step", "4")], "x=4.Reject"),
        ("clip-line", &[("step", "1")], "y=8.Undecided"),
        ("edge-walk", &[("p3", "-3,9"), ("step", "4")], "outsidenothing"),
        ("edge-walk", &touching("2"), "entering(0,7),bothcrossingandend"),
        ("edge-walk", &touching("3"), "leavingthecrossingisC,keptonce"),
        ("edge-walk", &touching("4"), "onlytouchestheborder"),
        ("clip-polygon", &touching("0"), "left:4→0corners"),
        ("clip-polygon", &touching("4"), "onlytouchestheleftborder"),
        ("clip-polygon", &touching("4"), "bottom:0→0corners"),
        ("spurious-edges", &[], "137951014"),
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
    let last = &[("step", "4")][..];
    for (name, first, second, more) in [
        ("window-to-viewport", "window-low", "window-high", &[][..]),
        ("clip-line", "p0", "p1", last),
        ("edge-walk", "p0", "p3", last),
        ("clip-polygon", "p1", "p2", last),
    ] {
        for (a, b) in places
            .iter()
            .zip(places.iter().rev())
            .chain(places.iter().zip(&places))
        {
            assert!(
                !words(name, &[&[(first, &**a), (second, b)], more].concat())
                    .contains("NaN")
            );
        }
    }
}

#[test]
fn a_stepper_opens_at_its_start_and_has_its_end_for_a_still() {
    let request = Request::new([("alt", "")]);
    for (name, start, end) in [
        ("clip-line", "Undecided", "Accept"),
        ("edge-walk", "…", "leaving"),
        ("clip-polygon", "Before clipping", "After the bottom"),
    ] {
        let html = figures::named(name)
            .unwrap()
            .draw_for_page(&request)
            .unwrap();
        let (live, still) = html.split_once("fig-still").unwrap();
        assert!(live.contains(start) && !live.contains(end), "{live}");
        assert!(still.contains(end) && !still.contains("data-args"), "{still}");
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
