//! The status line, working, answer and calls of chapters 20 to 23, and the bounds of
//! each primitive.

use common::DEFAULT_SIZE;
use pipeline::plane::Rect;
use spaces::Vertex;
use spaces::format::list;

use super::numbers;

fn check(number: u32, moments: &[(&'static str, &str)]) {
    let snapshots = moments.iter().map(|(moment, keys)| {
        let player = tests::played(number, keys);
        let frame = player.traced_frame(DEFAULT_SIZE);
        let mut text = format!(
            "{}\n\n{}\n\nanswer {}\n\n{}\n",
            player.status(),
            player.working(DEFAULT_SIZE),
            list(&numbers(&player.answer(DEFAULT_SIZE))),
            common::trace::calls(&frame),
        );
        for primitive in frame.primitives() {
            let vertices = &frame.vertices()[primitive.range.clone()];
            let at = vertices
                .iter()
                .map(|it| Vertex { x: it.position.x, y: it.position.y });
            let bounds = Rect::around(at).map(<[f64; 4]>::from).unwrap_or_default();
            text += &format!("clip-space bounds {}\n", list(&bounds));
        }
        tests::Snapshot { moment, options: format!("--keys '{keys}'"), text }
    });
    tests::assert_snapshots(&format!("demo{number}"), snapshots);
}

#[test]
fn demo20() {
    check(20, &[("at_rest", ""), ("after_keys", "f,w*20,a*15,left*10,up*5,v")]);
}

#[test]
fn demo21() {
    check(
        21,
        &[
            ("at_rest", ""),
            ("after_keys", "left*40,down*5,n,down*15,space,space"),
            ("rejected", "right*45,up*10"),
        ],
    );
}

#[test]
fn demo22() {
    check(22, &[("at_rest", ""), ("after_keys", "3,s,n,up*10,space,space,space")]);
}

#[test]
fn demo23() {
    check(23, &[("at_rest", ""), ("after_keys", "5,d*5,i*10,up*20,left*30")]);
}
