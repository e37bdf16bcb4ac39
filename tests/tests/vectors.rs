//! What chapters 13b to 19b promise of their lessons.

use cgmath::{InnerSpace, Matrix4, Point3, Rad, SquareMatrix, Vector3, vec3, vec4};
use common::{DEFAULT_SIZE, Player, trace};
use pipeline::Image;
use tests::played;

fn picture(demo: &str, keys: &str) -> Image {
    pipeline::render(&played(demo, keys).frame(DEFAULT_SIZE))
}

fn count(image: &Image, is_wanted: fn([u8; 3]) -> bool) -> usize {
    image
        .pixels()
        .iter()
        .filter(|&&[r, g, b, _]| is_wanted([r, g, b]))
        .count()
}

fn configured(demo: &str, name: &str, value: &str) -> Result<Player, String> {
    let mut player = played(demo, "");
    player.configure(&[(name, value)])?;
    Ok(player)
}

fn assert_close(a: Matrix4<f64>, b: Matrix4<f64>) {
    assert!((0..4).all(|n| (a[n] - b[n]).magnitude() < 1e-9), "{a:?} is not {b:?}");
}

#[test]
fn demo13b_keeps_its_beam_inside_the_mirror_wherever_the_target_goes() {
    for keys in ["", "left*120,down*400", "left*120,up*200", "right*900", "5,w*200"] {
        let frame = played("13b", keys).frame(DEFAULT_SIZE);
        for vertex in frame.vertices() {
            let reach = vertex.position.x.hypot(vertex.position.y);
            assert!(reach < 1.0, "after {keys:?}, a vertex is {reach} from the middle");
        }
    }
}

#[test]
fn demo18_puts_a_paddle_in_the_same_place_by_hand_as_with_the_library() {
    let keys = "w*9,d*20,left*7,pageup*4,up*60";
    let mut street = configured("18", "scene", "street").unwrap();
    street.play(&keys.parse().unwrap());
    let by_hand = street.frame(DEFAULT_SIZE);
    for corner in tests::ndc_corners("18", keys).concat() {
        let mut places = by_hand.vertices().iter().map(|vertex| vertex.position);
        assert!(places.any(|at| (at.x - corner[0]).hypot(at.y - corner[1]) < 1e-9));
    }
    let refusal = configured("18", "scene", "road").err().unwrap();
    assert!(refusal.contains("paddles or street"), "{refusal}");
}

#[test]
fn demo18b_shows_the_buried_chest_only_by_the_two_wrong_methods() {
    let red = |keys| count(&picture("18b", keys), |[r, g, _]| r > 150 && g < 80);
    assert!(red("1") > 1000 && red("2,up*40") > 1000);
    assert_eq!([red("2"), red("3"), red("3,up*40")], [0; 3]);
}

#[test]
fn demo18b_loses_its_poster_only_when_the_near_plane_is_too_close() {
    let yellow =
        |keys| count(&picture("18b", keys), |[r, g, b]| r > g && g > 90 && b == 0);
    let whole = yellow("left*3");
    assert!(whole > 5000);
    assert_eq!(yellow("left*3,n"), whole);
    let fighting = yellow("left*3,n,n");
    assert!(
        whole / 10 < fighting && fighting < whole * 9 / 10,
        "{fighting} of {whole}"
    );
}

#[test]
fn demo19_draws_as_many_echoes_as_it_is_asked_for_up_to_its_limit() {
    let frame = configured("19", "echoes", "1000")
        .unwrap()
        .frame(DEFAULT_SIZE);
    assert_eq!(frame.primitives().count(), 1003);
    for count in ["1001", "-1", "2.5", "many"] {
        let refusal = configured("19", "echoes", count).err().unwrap();
        assert!(refusal.contains("from 0 to 1000"), "{refusal}");
    }
}

#[test]
fn demo19b_makes_the_matrices_that_cgmath_does() {
    let point = |at: Vector3<f64>| Point3::new(at.x, at.y, at.z);
    let (target, up) = (vec3(0.0, 1.0, 1.0), vec3(0.2, 1.0, 0.0));
    for eye in [vec3(4.0, 4.0, 1.0), vec3(-3.0, -8.0, 0.5), vec3(0.0, 9.0, -20.0)] {
        let view = demo19b::look_at(eye, target, up);
        assert_close(view, Matrix4::look_at_rh(point(eye), point(target), up));
        let placement = demo19b::model(demo19b::axes(target - eye, up), eye);
        assert_close(view * placement, Matrix4::identity());
    }
    let theirs = cgmath::perspective(Rad(0.9), 1.6, 0.5, 70.0);
    assert_close(demo19b::projection(0.9, 1.6, 0.5, 70.0), theirs);
}

#[test]
fn demo19b_can_look_straight_along_up() {
    for up in [Vector3::unit_x(), Vector3::unit_y(), Vector3::unit_z()] {
        for eye in [up * 5.0, up * -5.0] {
            let view = demo19b::look_at(eye, vec3(0.0, 0.0, 0.0), up);
            assert!((view.w - vec4(0.0, 0.0, -5.0, 1.0)).magnitude() < 1e-9);
            assert!((view.determinant() - 1.0).abs() < 1e-9);
        }
    }
    let frame = played("19b", "3").traced_frame(DEFAULT_SIZE);
    let glider =
        ["body", "wing"].map(|part| trace::object(&frame, part).unwrap().vertices);
    let colors: Vec<_> = glider
        .concat()
        .iter()
        .map(|it| it.color.to_bytes())
        .collect();
    assert!(colors.contains(&pipeline::render(&frame).pixel(250, 250)));
}

#[test]
#[should_panic(expected = "the target is at the eye")]
fn demo19b_says_so_if_the_eye_is_at_its_target() {
    let place = vec3(1.0, 2.0, 3.0);
    demo19b::look_at(place, place, Vector3::unit_y());
}
