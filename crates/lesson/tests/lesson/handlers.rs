//! What a lesson writes is what runs.

use common::PointerAction::{Down, Drag, Scroll, Up};
use common::prelude::*;
use common::{DEFAULT_SIZE, Handler, Player, Script, TICK};

/// A lesson with these methods and no others, which write in its `log`.
macro_rules! lesson {
    ($name:ident { $($method:item)* }) => {
        #[derive(Clone, Default)]
        struct $name {
            log: Vec<String>,
        }

        impl Lesson for $name {
            const TITLE: &str = "";
            $($method)*
        }

        impl Draw for $name {
            fn draw(&self, gl: &mut Frame) {
                gl.clear_color(Color::rgb(self.log.len() as f32, 0.0, 0.0));
            }
        }
    };
}

lesson!(Still {});
lesson!(Ticking { fn tick(&mut self) { self.log.push(seconds().to_string()); } });
lesson!(Paused {
    fn tick(&mut self) { self.log.push(String::new()); }
    fn is_moving(&self) -> bool { self.log.len() < 3 }
});
lesson!(Wrapper { fn tick(&mut self) { Still::default().tick(); } });
lesson!(Watch { fn status(&self) -> String { format!("{:.1}", seconds()) } });
lesson!(Mouse {
    fn pointer(&mut self, pointer: Pointer) { self.log.push(noted("main", pointer)); }
    fn right_button(&mut self, pointer: Pointer) { self.log.push(noted("right", pointer)); }
    fn hover(&mut self, pointer: Hover) { self.log.push(format!("over {}", pointer.ndc().x)); }
    fn mouse_look(&mut self, right: f64, up: f64) { self.log.push(format!("look {right} {up}")); }
});

fn noted(button: &str, pointer: Pointer) -> String {
    let Vertex { x, y } = pointer.ndc();
    format!("{button} {:?} {x} {y}", pointer.action)
}

fn after_a_second(mut player: Player) -> Player {
    (0..60).for_each(|frame| player.advance(TICK * frame));
    player
}

#[test]
fn a_tick_needs_no_second_switch() {
    let mut player = after_a_second(Player::new::<Ticking>());
    let log = &player.lesson::<Ticking>().log;
    assert_eq!((log.len(), log[59].as_str()), (60, "1"));
    player.key_down(Key::R);
    player.play(&"wait*30".parse().unwrap());
    let log = &player.lesson::<Ticking>().log;
    assert_eq!((log.len(), log[29].as_str()), (30, "0.5"));
}

#[test]
fn is_moving_still_pauses() {
    let player = after_a_second(Player::new::<Paused>());
    assert_eq!((player.lesson::<Paused>().log.len(), player.is_busy()), (3, false));
}

#[test]
fn a_still_lesson_sleeps_through_the_mouse() {
    let mut player = Player::new::<Still>();
    assert!(player.take_change());
    let middle = Hover::middle(DEFAULT_SIZE);
    player.hover(middle);
    player.mouse_look(1.0, 1.0);
    for action in [Down, Drag, Up, Scroll(1.0)] {
        player.pointer(middle.with(action));
        player.right_button(middle.with(action));
    }
    assert!(!player.is_busy() && !player.take_change());
    assert!(player.keys().is_empty() && player.gestures().is_empty());
}

#[test]
fn a_lesson_may_pass_its_tick_to_one_that_has_none() {
    assert!(Player::new::<Wrapper>().is_busy());
}

#[test]
fn reading_the_time_keeps_that_lesson_running_and_no_other() {
    let (watch, still) = (Player::new::<Watch>(), Player::new::<Still>());
    assert_eq!(watch.status(), "0.0");
    assert_eq!(after_a_second(watch).status(), "1.0");
    assert!(seconds() == 0.0 && !still.is_busy());
}

#[test]
fn the_pointer_needs_no_table() {
    let player = Player::new::<Mouse>();
    assert!(player.lesson::<Mouse>().log.is_empty() && !player.is_busy());
    assert!(player.hears(Handler::MouseLook) && !player.hears(Handler::Tick));
    let help = common::help::controls(&player, &|_| None);
    assert!(help.contains("drag") && help.contains("escape lets go"), "{help}");
}

#[test]
fn a_script_works_the_mouse_at_any_size() {
    let script = "click(0.5, -0.25)*9, drag(1,0.25)*2, RightClick (+1e+0,0), move(0 0), \
                  scroll(−2), w+look(3,4)*2";
    let script: Script = script.parse().unwrap();
    assert_eq!(script.ticks(), 16);
    for (width, height) in [(512, 512), (901, 256), (64, 333)] {
        let mut player = Player::new::<Mouse>();
        player.play_at(&script, Size { width, height });
        assert_eq!(
            player.lesson::<Mouse>().log.join("; "),
            "over 0.5; main Down 0.5 -0.25; main Up 0.5 -0.25; main Down 0.5 -0.25; \
             over 0.75; main Drag 0.75 0; over 1; main Drag 1 0.25; main Up 1 0.25; \
             over 1; right Down 1 0; right Up 1 0; over 0; main Scroll(-2.0) 0 0; \
             look 3 4; look 3 4"
        );
    }
}

#[test]
fn a_bad_gesture_says_how_to_write_it() {
    for (script, advice) in [
        ("w,click", "in item 2, \"click\", write it as click(X,Y)"),
        ("click(0,0", "write it as click(X,Y)"),
        ("move(1)", "expected 2 numbers (X,Y), but got 1"),
        ("look(NaN,0)", "is NaN"),
        ("click(0,0)+move(1,1)", "one thing at a time"),
        ("wait*1000001", "limit"),
    ] {
        let error = script.parse::<Script>().unwrap_err();
        assert!(error.contains(advice), "{error}");
    }
}
