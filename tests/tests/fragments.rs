//! Chapters 24 and 25.

use common::{DEFAULT_SIZE, Pointer, PointerAction};
use demo24::coverage::{Ties, covered};
use pipeline::raster::{Edge, Footprint, center};
use pipeline::{Size, history, render};
use spaces::Vertex;
use tests::{Snapshot, assert_snapshots, played};

fn drag(player: &mut common::Player, from: (f64, f64), to: (f64, f64)) {
    use PointerAction::{Down, Drag, Up};
    for (action, (x, y)) in [(Down, from), (Drag, to), (Up, to)] {
        player.pointer(Pointer { action, x, y, size: DEFAULT_SIZE });
    }
}

#[test]
fn demo24_finds_the_same_pixels_as_the_spans() {
    let (mut rng, size) =
        (fastrand::Rng::with_seed(24), Size { width: 16, height: 16 });
    for round in 0..6000 {
        // Coarse corners make many ties.
        let steps = [1, 2, 4, 256][round % 4];
        let mut place = || f64::from(rng.i32(0..=16 * steps)) / f64::from(steps);
        let corners = [(); 3].map(|()| Vertex { x: place(), y: place() });
        let footprint = Footprint::triangle(corners);
        let row = |y| footprint.span(y).map(move |x| (x, y));
        let spans: Vec<_> = footprint.rows().flat_map(row).collect();
        assert_eq!(covered(corners, size, Ties::FillRule), spans, "{corners:?}");
    }
}

#[test]
fn the_worked_example_of_chapter_24_holds() {
    let [a, b, c] = [(1.0, 1.0), (7.0, 3.0), (3.0, 5.0)].map(|(x, y)| Vertex { x, y });
    let values =
        |at| [(a, b), (b, c), (c, a)].map(|(from, to)| Edge { from, to }.function(at));
    assert_eq!(values(center(3, 2)), [4.0, 9.0, 7.0]);
    assert_eq!(values(center(5, 1)), [-6.0, 9.0, 17.0]);
    assert_eq!(values(center(5, 2)), [0.0, 5.0, 15.0]);
    let triangle = Footprint::triangle([a, b, c]);
    assert_eq!(triangle.weights(center(3, 2)), [0.35, 0.2]);
    assert_eq!(triangle.span(2), 2..5);
}

/// Each magnified pixel, as a letter for its strongest colour.
#[test]
fn demo24() {
    let mut text = String::new();
    for keys in ["", "f", "f,f", "n,w*60,left,up,up", "c,n,n,n,down,down,down,left"] {
        let player = played(24, keys);
        let image = render(&player.frame(Size { width: 320, height: 320 }));
        text += &format!("--keys '{keys}'\n{}\n", player.status());
        for y in (0..16).rev() {
            text.extend((0..16).map(|x| {
                // The outlines are white, so the least of a few samples misses them.
                let samples = [(4, 5), (15, 4), (16, 15), (5, 16), (4, 10)]
                    .map(|(dx, dy)| image.pixel(x * 20 + dx, y * 20 + dy));
                match samples.into_iter().min().unwrap() {
                    [10, 20, 31] => '.',
                    [92, 102, 117] => 'o',
                    [255, 204, 0] => '2',
                    [r, g, b] if r >= g.max(b) => 'R',
                    [_, g, b] if g >= b => 'G',
                    _ => 'B',
                }
            }));
            text += "\n";
        }
    }
    let options = "--size 320x320, a letter to each magnified pixel".to_owned();
    assert_snapshots("demo24", [Snapshot { moment: "pixels", options, text }]);
}

#[test]
fn in_demo24_a_corner_dragged_across_the_far_edge_turns_the_triangle_over() {
    let mut player = played(24, "c");
    drag(&mut player, (47.0, 47.0), (400.0, 400.0));
    assert!(
        player
            .status()
            .contains(": 0 pixels, 0 drawn twice; back face")
    );
}

#[test]
fn demo25() {
    let mut text = String::new();
    for keys in ["1", "2", "3", "4", "right*150,5"] {
        let frame = played(25, keys).traced_frame(DEFAULT_SIZE);
        text += &format!(
            "--keys '{keys}' --pixel 250,250\n{}\n",
            history(&frame, 250, 250)
        );
    }
    let center = Snapshot { moment: "center", options: "--pixel 250,250".into(), text };
    let frame = played(25, "right*30").traced_frame(DEFAULT_SIZE);
    let after_keys = Snapshot {
        moment: "after_keys",
        options: "--keys 'right*30' --trace".into(),
        text: common::trace::text(&frame),
    };
    assert_snapshots("demo25", [center, after_keys]);
}

#[test]
fn in_demo25_each_order_gives_its_own_centre_pixel() {
    let orders = [
        ("1", [0, 0, 128]),
        ("2", [128, 0, 128]),
        ("3", [64, 128, 64]),
        ("4", [64, 64, 128]),
        ("", [64, 64, 128]),
    ];
    for (keys, expected) in orders {
        let image = render(&played(25, keys).frame(DEFAULT_SIZE));
        assert_eq!(image.pixel(250, 250), expected, "--keys {keys}");
    }
}

#[test]
fn in_demo25_sorting_follows_the_camera_round_the_glass() {
    let picture = |keys: &str| render(&played(25, keys).frame(DEFAULT_SIZE));
    assert!(picture("right*20,5") == picture("right*20,4"));
    assert!(picture("right*150,5") == picture("right*150,3"));
    assert!(picture("right*150,5") != picture("right*150,4"));
    let mut player = played(25, "5");
    drag(&mut player, (400.0, 250.0), (100.0, 250.0));
    assert!(player.status().ends_with("blue, green"));
}
