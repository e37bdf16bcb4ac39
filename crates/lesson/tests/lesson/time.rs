//! Keys and ticks, on a clock that the test controls.

use std::time::Duration;

use common::prelude::*;
use common::{Player, TICK};

#[derive(Clone, Default)]
struct Counter {
    ticks: u32,
    presses: u32,
}

impl Lesson for Counter {
    const TITLE: &str = "Counter";
    const KEYS: &[Binding<Self>] = &[
        hold(Key::W, "tick", |counter| counter.ticks += 1),
        press(Key::Space, "press", |counter| counter.presses += 1),
    ];
}

impl Draw for Counter {
    fn draw(&self, gl: &mut Frame) {
        draw_in_square_viewport(gl, Color::WHITE);
    }
}

fn holding_w() -> Player {
    let mut player = Player::new::<Counter>();
    player.key_down(Key::W);
    player
}

fn ticks(player: &Player) -> u32 {
    player.lesson::<Counter>().ticks
}

#[test]
fn a_second_is_sixty_ticks_at_any_frame_rate() {
    for hertz in [30, 60, 144] {
        let mut player = holding_w();
        (0..=hertz)
            .for_each(|frame| player.advance(Duration::from_secs(1) * frame / hertz));
        assert_eq!(ticks(&player), 60, "at {hertz} Hz");
    }
}

#[test]
fn nothing_leaps_after_a_pause() {
    let mut player = holding_w();
    player.advance(Duration::ZERO);
    player.advance(Duration::from_secs(10));
    assert_eq!(ticks(&player), 1 + 6);
}

#[test]
fn idle_time_is_not_saved_up() {
    let mut player = holding_w();
    player.advance(Duration::ZERO);
    player.release_keys();
    player.advance(TICK);
    assert_eq!(player.until_next_tick(TICK), None);
    player.key_down(Key::W);
    player.advance(Duration::from_secs(10));
    assert_eq!(ticks(&player), 2);
}

#[test]
fn each_tap_between_ticks_counts_once() {
    let mut player = Player::new::<Counter>();
    for _ in 0..10 {
        player.key_down(Key::W);
        player.key_up(Key::W);
    }
    (0..60).for_each(|frame| player.advance(TICK * frame));
    assert_eq!(ticks(&player), 10);
}

#[test]
fn an_unused_key_wakes_nothing() {
    let mut player = Player::new::<Counter>();
    assert!(player.take_change());
    player.key_down(Key::F5);
    assert!(!player.is_busy() && !player.take_change());
}

#[test]
fn each_item_of_a_script_is_a_new_press() {
    let mut player = Player::new::<Counter>();
    player.play(&"space*5,space+w*3,w+w,f1*9,w*0".parse().unwrap());
    assert_eq!((player.lesson::<Counter>().presses, ticks(&player)), (2, 4));
}

#[test]
fn a_minimised_window_draws_nothing() {
    for (width, height, calls) in [(0, 0, 0), (0, 600, 0), (1, 1, 8)] {
        assert_eq!(holding_w().frame(Size { width, height }).calls().len(), calls);
    }
}
