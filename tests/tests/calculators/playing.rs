//! Keys, the pointer and the pictures.

use common::PointerAction::{Down, Drag, Scroll, Up};
use common::{Board, DEFAULT_SIZE, Player, Pointer, PointerAction};
use pipeline::plane::{Mapping, Rect};
use pipeline::{Call, Color, Frame, Image, Size, render};
use spaces::Vertex;
use tests::played;

use super::{assert_near, given, numbers};

const PURPLE: [u8; 3] = [153, 51, 255];

fn point(player: &mut Player, action: PointerAction, Vertex { x, y }: Vertex) {
    player.pointer(Pointer { action, x, y, size: DEFAULT_SIZE });
}

fn mapping(player: &Player) -> Mapping {
    let answer = numbers(&player.answer(DEFAULT_SIZE));
    Mapping { a: answer[0], b: answer[1], c: answer[2], d: answer[3] }
}

fn picture(player: &Player) -> Image {
    render(&player.frame(DEFAULT_SIZE))
}

#[test]
fn the_square_viewport_is_the_largest_undistorted_one_for_a_square() {
    for (width, height) in (1..40).flat_map(|w| (1..40).map(move |h| (w, h))) {
        let size = Size { width, height };
        let mut gl = Frame::new(size);
        common::draw_in_square_viewport(&mut gl, Color::BLACK);
        let expected = Rect::from(size).largest_inside(1.0).to_pixels();
        assert_eq!(gl.calls().last(), Some(&Call::Viewport(expected)));
    }
}

#[test]
fn in_demo20_what_is_under_the_pointer_stays_under_it() {
    let mut player = played(20, "");
    let (from, to) = (Vertex { x: 100.0, y: 200.0 }, Vertex { x: 320.0, y: 260.0 });
    let (before, held) = (mapping(&player), mapping(&player).inverse().apply(from));
    for (action, at) in [(Down, from), (Drag, to), (Up, to), (Scroll(3.0), to)] {
        point(&mut player, action, at);
    }
    let Vertex { x, y } = mapping(&player).apply(held);
    assert!((x - to.x).hypot(y - to.y) < 1e-9);
    assert!(mapping(&player).a > 1.5 * before.a);
}

#[test]
fn in_demo20_the_drawing_lands_where_the_answer_says_even_when_flipped() {
    let sun = Vertex { x: 5.0, y: 3.5 };
    for viewport in ["40,400,60,300", "400,40,300,60", "-200,600,-100,400.5"] {
        let player = given(20, &[("viewport", viewport)]);
        let Vertex { x, y } = mapping(&player).apply(sun);
        assert_eq!(picture(&player).pixel(x as i32, y as i32), [255, 204, 0]);
    }
}

#[test]
fn in_demo20_fitting_brings_the_whole_drawing_into_view() {
    let all_visible = |keys| {
        let frame = played(20, keys).frame(DEFAULT_SIZE);
        frame
            .vertices()
            .iter()
            .all(|it| pipeline::clip::visible(it.position))
    };
    assert!(!all_visible("o") && all_visible("o,w*50,left*99,f"));
}

#[test]
fn in_demo21_an_end_of_the_line_can_be_dragged() {
    let ends = [Vertex { x: 7.0, y: 9.0 }, Vertex { x: 11.0, y: 4.0 }];
    let board = Board::around([4.0, 10.0, 4.0, 8.0].into(), &ends);
    let on_screen = |at| board.to_screen(DEFAULT_SIZE).apply(at);
    let mut player = given(21, &[("world", "4,10,4,8"), ("line", "7,9,11,4")]);
    point(&mut player, Down, on_screen(ends[1]));
    point(&mut player, Drag, on_screen(Vertex { x: 7.02, y: 4.98 }));
    assert_near(&player.answer(DEFAULT_SIZE), &[7.0, 8.0, 7.0, 5.0], 0.0);
}

#[test]
fn in_demo22_the_arch_is_filled_as_two_legs_unless_a_fan_is_asked_for() {
    let corners = [Vertex { x: 1.0, y: 5.0 }, Vertex { x: 9.0, y: 14.0 }];
    let to_screen =
        Board::around([0.0, 10.0, 0.0, 10.0].into(), &corners).to_screen(DEFAULT_SIZE);
    let filled = |keys| {
        let image = picture(&played(22, keys));
        [2.0, 5.0, 8.0].map(|x| {
            let Vertex { x, y } = to_screen.apply(Vertex { x, y: 7.5 });
            image.pixel(x as i32, y as i32) == PURPLE
        })
    };
    assert_eq!(filled("2"), [true, false, true]);
    assert_eq!(filled("2,f"), [true; 3]);
}

#[test]
fn in_demo23_the_three_boxes_show_four_two_and_one_quarters_of_the_sphere() {
    let quarters = |keys| {
        let frame = played(23, keys).frame(DEFAULT_SIZE);
        let sphere =
            &frame.vertices()[frame.primitives().next().unwrap().range.clone()];
        let is_seen = |quad: &[pipeline::ClipVertex]| {
            let inside = |at: f64| at.abs() < 1.0 + 1e-9;
            quad.iter()
                .all(|it| inside(it.position.x) && inside(it.position.y))
        };
        16.0 * sphere.chunks(4).filter(|quad| is_seen(quad)).count() as f64
            / sphere.len() as f64
    };
    assert_eq!(["1", "2", "3"].map(quarters), [4.0, 2.0, 1.0]);
}

#[test]
fn in_demo23_rails_are_parallel_in_the_box_and_converge_in_the_frustum() {
    let gauges = |keys| {
        let image = picture(&played(23, keys));
        [20, 300].map(|y| {
            let is_rail = |x: &i32| image.pixel(*x, y) == [217, 222, 230];
            (0..500).rfind(is_rail).unwrap() - (0..500).find(is_rail).unwrap()
        })
    };
    let ([near, far], [nearer, farther]) = (gauges("4"), gauges("5"));
    assert_eq!(near, far);
    assert!(nearer > 2 * farther);
}

#[test]
fn no_key_held_for_long_and_no_extreme_option_breaks_a_picture() {
    let extremes: [(u32, &[(&str, &str)]); 8] = [
        (20, &[("world", "0,1e-11,-1e12,1e12")]),
        (20, &[("world", "1e11,1e12,0,1e-11"), ("viewport", "-1e12,1e12,0,1e-11")]),
        (21, &[("world", "0,1e-11,0,1e-11"), ("line", "0,0,0,0")]),
        (21, &[("world", "-1e12,1e12,0,1"), ("line", "1e12,1e12,-1e12,0")]),
        (22, &[("world", "0,1e-11,0,1"), ("polygon", "1e12,0,0,1e12,-1e12,-1e12")]),
        (22, &[("polygon", "1,1,1,1,1,1")]),
        (23, &[("ortho", "1e12,-1e12,0,1e-11,1,0")]),
        (23, &[("frustum", "0,1e-11,-1e12,1e12,1e-11,1e12")]),
    ];
    for (number, options) in (20..=23).map(|number| (number, &[][..])).chain(extremes) {
        let mut player = given(number, options);
        let keys: Vec<_> = player.keys().iter().map(|row| row.key.name()).collect();
        for key in keys {
            player.play(&format!("r,{key}*3000").parse().unwrap());
            for (width, height) in [(1, 1), (31, 20)] {
                let size = Size { width, height };
                assert_eq!(render(&player.frame(size)).size(), size);
                let said = player.status() + &player.working(size);
                assert!(
                    !said.contains("NaN") && !said.contains("inf"),
                    "{key}: {said}"
                );
            }
        }
    }
}
