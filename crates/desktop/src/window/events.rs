//! Turns GLFW's events into a lesson's input.

use std::time::Duration;

use glfw::{Action, MouseButton, WindowEvent};
use lesson::{Key, Player, Pointer, PointerAction};
use pipeline::Size;

use super::Window;
use super::library::GLFW_KEYS;

/// Keys come as events because polling misses short taps.
pub(super) fn subscribe(window: &mut glfw::Window) {
    window.set_key_polling(true);
    window.set_focus_polling(true);
    window.set_refresh_polling(true);
    window.set_framebuffer_size_polling(true);
    window.set_mouse_button_polling(true);
    window.set_cursor_pos_polling(true);
    window.set_scroll_polling(true);
}

impl Window {
    pub(super) fn handle_events(&mut self, player: &mut Player, now: Duration) {
        // Keys about to be released were down until now, and new ones act at once.
        player.advance(now);
        while let Some((_, event)) = self.events.receive() {
            self.handle(player, &event);
        }
        player.advance(now);
    }

    fn handle(&mut self, player: &mut Player, event: &WindowEvent) {
        match *event {
            WindowEvent::Key(key, _, action, _) => {
                let key = GLFW_KEYS.iter().find(|it| it.1 == key).map(|it| it.0);
                match (key, action) {
                    (Some(Key::Escape), Action::Press) => {
                        self.window.set_should_close(true)
                    }
                    (Some(key), Action::Press) => player.key_down(key),
                    (Some(key), Action::Release) => player.key_up(key),
                    _ => {}
                }
            }
            // The layout may have changed, or on Wayland become known.
            WindowEvent::Focus(true) => self.print_controls(player, true),
            WindowEvent::Focus(false) => player.release_keys(),
            WindowEvent::Refresh | WindowEvent::FramebufferSize(..) => {
                self.damaged = true
            }
            WindowEvent::MouseButton(MouseButton::Button1, action, _) => {
                self.dragging = action == Action::Press;
                let action = if self.dragging {
                    PointerAction::Down
                } else {
                    PointerAction::Up
                };
                player.pointer(self.pointer(action));
            }
            WindowEvent::CursorPos(x, y) => {
                self.cursor = (x, y);
                if self.dragging {
                    player.pointer(self.pointer(PointerAction::Drag));
                }
            }
            WindowEvent::Scroll(_, notches) => {
                player.pointer(self.pointer(PointerAction::Scroll(notches)));
            }
            _ => {}
        }
    }

    fn pointer(&self, action: PointerAction) -> Pointer {
        in_framebuffer(
            action,
            self.cursor,
            self.window.get_size(),
            self.framebuffer_size(),
        )
    }
}

/// GLFW measures the cursor down from the top, in units that may be several pixels.
fn in_framebuffer(
    action: PointerAction,
    (x, y): (f64, f64),
    (width, height): (i32, i32),
    size: Size,
) -> Pointer {
    let x = x / f64::from(width.max(1)) * f64::from(size.width);
    let y = (1.0 - y / f64::from(height.max(1))) * f64::from(size.height);
    Pointer { action, x, y, size }
}

#[test]
fn the_cursor_is_rescaled_to_a_dense_framebuffer() {
    let size = Size { width: 1000, height: 1000 };
    let pointer = in_framebuffer(PointerAction::Down, (100.0, 125.0), (500, 500), size);
    assert_eq!((pointer.x, pointer.y), (200.0, 750.0));
}
