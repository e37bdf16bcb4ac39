//! Chapters 24 to 25b.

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

#[test]
fn demo24s_lines_are_the_pipelines_but_for_their_ends() {
    let mut rng = fastrand::Rng::with_seed(24);
    let area = Size { width: 40, height: 40 }.into();
    for _ in 0..3000 {
        let mut place = || f64::from(rng.i32(256..=39 * 256)) / 256.0;
        let [a, b] = [(); 2].map(|()| Vertex { x: place(), y: place() });
        let plain = demo24::line::line(a, b);
        let theirs = Footprint::line(a, b).pixels(area);
        let theirs: Vec<_> = theirs.into_iter().map(|(x, y, _)| (x, y)).collect();
        for pixel @ (x, y) in plain.iter().chain(&theirs) {
            let at = center(*x, *y);
            let is_end = [a, b]
                .iter()
                .any(|end| (end.x - at.x).hypot(end.y - at.y) < 0.71);
            // Where the line runs exactly between two pixels, either will do.
            let span = (b.x - a.x).abs().max((b.y - a.y).abs());
            let is_tie =
                (Edge { from: a, to: b }.function(at).abs() / span - 0.5).abs() < 1e-9;
            let in_both = plain.contains(pixel) && theirs.contains(pixel);
            assert!(in_both || is_end || is_tie, "{pixel:?} of {a:?} to {b:?}");
        }
    }
}

/// A lesson of pixels after each script: its status, a coarse picture, and one history.
fn check_pixels(demo: &str, moments: [(&'static str, &str); 2], [x, y]: [i32; 2]) {
    const INKS: [(char, [i32; 3]); 8] = [
        ('.', [128, 184, 237]),
        (' ', [240, 225, 200]),
        ('#', [40, 60, 100]),
        ('p', [107, 61, 173]),
        ('y', [255, 204, 0]),
        ('r', [220, 60, 40]),
        ('g', [30, 190, 100]),
        ('b', [20, 20, 230]),
    ];
    let snapshots = moments.map(|(moment, keys)| {
        let player = played(demo, keys);
        let image = player.picture(DEFAULT_SIZE).unwrap();
        let mut text = player.status() + "\n";
        for row in (0..25).rev() {
            let letters = (0..50).map(|column| {
                let color = image.pixel(10 * column + 5, 20 * row + 10).map(i32::from);
                let apart = |ink: [i32; 3]| {
                    (0..3).map(|n| (ink[n] - color[n]).pow(2)).sum::<i32>()
                };
                INKS.into_iter().min_by_key(|it| apart(it.1)).unwrap().0
            });
            text += &format!("|{}|\n", String::from_iter(letters));
        }
        text += &player.pixel_history(DEFAULT_SIZE, x, y);
        Snapshot {
            moment,
            options: format!("--keys '{keys}' --pixel {x},{y}"),
            text,
        }
    });
    assert_snapshots(demo, snapshots);
}

#[test]
fn demo24b() {
    let keys = "p,left*50,right*10,down*20,up*5,s*50,w*5";
    check_pixels("demo24b", [("at_rest", ""), ("after_keys", keys)], [290, 380]);
}

#[test]
fn demo25b() {
    let keys = "1,2,3,4,w*20,s*5,left*20,right*5,space,left*5";
    check_pixels("demo25b", [("at_rest", ""), ("after_keys", keys)], [230, 210]);
}

#[test]
fn demo24bs_rasteriser_draws_what_the_pipeline_does() {
    use demo24b::raster::{Canvas, to_window};
    use demo24b::room::Surface;
    use pipeline::{Color, DepthFunc, Framebuffer, Image, Tolerance};

    let (mut rng, size) =
        (fastrand::Rng::with_seed(24), Size { width: 64, height: 48 });
    for _ in 0..100 {
        let mut canvas = Canvas::new(size, Color::BLACK);
        let mut target = Framebuffer::new(size);
        target.state.depth_test = Some(DepthFunc::Less);
        for _ in 0..3 {
            let corners = [(); 3].map(|()| {
                let w = 1.0 + 8.0 * rng.f64();
                let [x, y, z] = [(); 3].map(|()| w * (2.0 * rng.f64() - 1.0));
                ([x, y, z, w], cgmath::vec3(rng.f64(), rng.f64(), rng.f64()))
            });
            let in_window = corners.map(|(at, color)| to_window(at, color, size));
            canvas.fill(&in_window, Surface::Sail, true);
            pipeline::draw(
                &corners,
                |&(at, color)| (cgmath::Vector4::from(at).into(), color),
                |color| Surface::Sail.color(color),
                &mut target,
            );
        }
        let ours = Image::from_fn(size, |x, y| canvas.pixel(x, y).color);
        // A tie on an edge, or in 16 bits of depth, may go the other way.
        assert!(Tolerance::levels(1).share_differing(&ours, &target.image()) < 0.001);
    }
}

#[test]
fn in_demo24b_the_poster_fights_the_wall_only_from_afar_or_with_the_near_plane_close() {
    // Rows through a whole poster change from wall to poster once.
    let stripes = |keys| {
        let image = played("24b", keys).picture(DEFAULT_SIZE).unwrap();
        let starts = |row: &[[u8; 4]]| {
            let is_poster = |pixel: [u8; 4]| pixel[..3] == [255, 204, 0];
            row.windows(2)
                .filter(|it| !is_poster(it[0]) && is_poster(it[1]))
                .count()
        };
        image.rows_from_top().map(starts).max().unwrap()
    };
    assert_eq!([stripes(""), stripes("down*90,w*50")], [1, 1]);
    assert!(stripes("down*90") > 5 && stripes("s*60") > 5);
}

#[test]
fn in_demo25b_a_pixels_story_ends_in_the_colour_that_it_has() {
    let (player, size) = (played("25b", "w*10,4"), Size { width: 120, height: 90 });
    let image = player.picture(size).unwrap();
    for (x, y) in (0..120).step_by(13).map(|x| (x, 55)) {
        let [r, g, b] = image.pixel(x, y);
        let story = player.pixel_history(size, x, y);
        assert!(story.contains(&format!("ends as ({r}, {g}, {b})")), "{story}");
    }
}
