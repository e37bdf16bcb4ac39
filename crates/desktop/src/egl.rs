//! An OpenGL context that needs no display, through EGL.

use std::ffi::c_void;
use std::sync::OnceLock;

use khronos_egl as egl;

type Library = egl::DynamicInstance<egl::EGL1_5>;

/// `EGL_PLATFORM_SURFACELESS_MESA`, which other vendors' drivers also answer to.
const SURFACELESS: egl::Enum = 0x31DD;

/// A 3.3 core context, current on the thread that made it.
pub(super) struct Context {
    library: &'static Library,
    display: egl::Display,
    context: egl::Context,
}

impl Context {
    pub fn new() -> Result<Context, String> {
        Context::create(library()?).map_err(|error| {
            format!(
                "cannot start OpenGL 3.3 without a window ({error:?} from EGL); install \
                 or update the graphics driver, such as libgl1-mesa-dri"
            )
        })
    }

    fn create(library: &'static Library) -> Result<Context, egl::Error> {
        // SAFETY: this platform takes no native display, so the pointer is not read.
        let display = unsafe {
            library.get_platform_display(
                SURFACELESS,
                egl::DEFAULT_DISPLAY,
                &[egl::ATTRIB_NONE],
            )
        }?;
        library.initialize(display)?;
        library.bind_api(egl::OPENGL_API)?;
        #[rustfmt::skip]
        let (surface, version) = ([
            egl::SURFACE_TYPE, egl::PBUFFER_BIT,
            egl::RENDERABLE_TYPE, egl::OPENGL_BIT,
            egl::NONE,
        ], [
            egl::CONTEXT_MAJOR_VERSION, 3,
            egl::CONTEXT_MINOR_VERSION, 3,
            egl::CONTEXT_OPENGL_PROFILE_MASK, egl::CONTEXT_OPENGL_CORE_PROFILE_BIT,
            egl::NONE,
        ]);
        let config = library.choose_first_config(display, &surface)?;
        let config = config.ok_or(egl::Error::BadConfig)?;
        let context = library.create_context(display, config, None, &version)?;
        library.make_current(display, None, None, Some(context))?;
        Ok(Context { library, display, context })
    }

    /// Where the driver's function of this name is, or null.
    pub fn address(&self, name: &str) -> *const c_void {
        address(self.library, name)
    }
}

impl Drop for Context {
    fn drop(&mut self) {
        // Nothing can be done about a failure here. The display is left initialised,
        // since other threads share it.
        if self.library.get_current_context() == Some(self.context) {
            let _ = self.library.make_current(self.display, None, None, None);
        }
        let _ = self.library.destroy_context(self.display, self.context);
    }
}

fn address(library: &Library, name: &str) -> *const c_void {
    let function = library.get_proc_address(name);
    function.map_or(std::ptr::null(), |function| function as *const _)
}

/// Loaded once, because the `gl` crate's function pointers are global.
fn library() -> Result<&'static Library, String> {
    static LIBRARY: OnceLock<Result<Library, String>> = OnceLock::new();
    let loaded = LIBRARY.get_or_init(|| {
        // SAFETY: the system's libEGL has the interface that its name promises.
        let library = unsafe { Library::load_required() }.map_err(|error| {
            format!("cannot load EGL ({error}); install it with `cargo xtask setup`")
        })?;
        gl::load_with(|name| address(&library, name));
        Ok(library)
    });
    loaded.as_ref().map_err(String::clone)
}
