//! A program to start from: a window, an event loop and one spinning shape.

mod scene;

use glfw::{
    Action, Context, Key, OpenGlProfileHint, WindowEvent, WindowHint, WindowMode,
};
use scene::Gpu;

// doc-region-begin main
fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut glfw = glfw::init(|_, message| eprintln!("GLFW: {message}"))?;
    glfw.window_hint(WindowHint::ContextVersion(3, 3));
    glfw.window_hint(WindowHint::OpenGlProfile(OpenGlProfileHint::Core));
    // Before GLFW 3.4, macOS gave a core profile only with this hint.
    glfw.window_hint(WindowHint::OpenGlForwardCompat(true));
    let (mut window, events) = glfw
        .create_window(500, 500, "Starter", WindowMode::Windowed)
        .ok_or("cannot open a window with OpenGL 3.3")?;
    window.make_current();
    window.set_key_polling(true);
    glfw.set_swap_interval(glfw::SwapInterval::Sync(1));
    gl::load_with(|name| {
        window
            .get_proc_address(name)
            .map_or(std::ptr::null(), |f| f as *const _)
    });

    let scene = Gpu::upload()?;
    while !window.should_close() {
        let (width, height) = window.get_framebuffer_size();
        if width == 0 || height == 0 || window.is_iconified() {
            glfw.wait_events();
        } else {
            scene.draw(width, height, glfw.get_time() as f32)?;
            window.swap_buffers();
            glfw.poll_events();
        }
        for (_, event) in glfw::flush_messages(&events) {
            if let WindowEvent::Key(Key::Escape, _, Action::Press, _) = event {
                window.set_should_close(true);
            }
        }
    }
    Ok(())
}
// doc-region-end main
