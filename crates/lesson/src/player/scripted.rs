//! How a [`Player`] plays a key script.

use pipeline::Size;
use spaces::Vertex;

use super::Player;
use crate::PointerAction::{Down, Drag, Scroll, Up};
use crate::script::Gesture;
use crate::{DEFAULT_SIZE, Hover, Script};

impl Player {
    /// Plays a key script to its end, in a framebuffer of the default size.
    pub fn play(&mut self, script: &Script) {
        self.play_at(script, DEFAULT_SIZE);
    }

    /// As [`Player::play`], with the pointer in a framebuffer of this size.
    pub fn play_at(&mut self, script: &Script, size: Size) {
        self.play_watched(script, size, &mut |_| {});
    }

    /// As [`Player::play_at`], calling `watch` after each tick.
    pub fn play_watched(
        &mut self,
        script: &Script,
        size: Size,
        watch: &mut dyn FnMut(&Player),
    ) {
        let place = |ndc| Hover::from_ndc(ndc, size);
        let mut at = Vertex { x: 0.0, y: 0.0 };
        for ((keys, ticks), &gesture) in script.items().iter().zip(script.gestures()) {
            let from = at;
            at = gesture.and_then(Gesture::destination).unwrap_or(from);
            let on_the_way = |tick: u64| {
                let part = tick as f64 / *ticks as f64;
                let mix = |from: f64, to: f64| from * (1.0 - part) + to * part;
                place(Vertex { x: mix(from.x, at.x), y: mix(from.y, at.y) })
            };
            keys.iter().for_each(|&key| self.key_down(key));
            if let Some(gesture) = gesture {
                self.begin_gesture(gesture, place(from), place(at));
            }
            for tick in 1..=*ticks {
                if let Some(gesture) = gesture {
                    self.continue_gesture(gesture, on_the_way(tick));
                }
                self.tick();
                watch(self);
            }
            match gesture {
                Some(Gesture::Click(_) | Gesture::Drag(_)) => {
                    self.pointer(place(at).with(Up))
                }
                Some(Gesture::RightClick(_)) => self.right_button(place(at).with(Up)),
                _ => {}
            }
            self.release_keys();
        }
    }

    fn begin_gesture(&mut self, gesture: Gesture, from: Hover, to: Hover) {
        match gesture {
            Gesture::Click(_) => {
                self.hover(to);
                self.pointer(to.with(Down));
            }
            Gesture::RightClick(_) => {
                self.hover(to);
                self.right_button(to.with(Down));
            }
            Gesture::Drag(_) => self.pointer(from.with(Down)),
            Gesture::Move(_) | Gesture::Scroll(_) | Gesture::Look(..) => {}
        }
    }

    fn continue_gesture(&mut self, gesture: Gesture, at: Hover) {
        match gesture {
            Gesture::Move(_) => self.hover(at),
            Gesture::Drag(_) => {
                self.hover(at);
                self.pointer(at.with(Drag));
            }
            Gesture::Scroll(notches) => self.pointer(at.with(Scroll(notches))),
            Gesture::Look(right, up) => self.mouse_look(right, up),
            Gesture::Click(_) | Gesture::RightClick(_) => {}
        }
    }
}
