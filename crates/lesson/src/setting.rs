//! A lesson's own command-line options.

/// What the command line and the help need to know about an option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SettingInfo {
    /// The name, without its dashes.
    pub name: &'static str,
    /// The form of its value, such as `l,r,b,t`.
    pub value: &'static str,
    /// What it means.
    pub help: &'static str,
    /// Whether it is given bare, as a file's name is.
    pub positional: bool,
    /// An option that cannot be given with it.
    pub instead_of: Option<&'static str>,
}

/// One option, and how its text changes the lesson.
///
/// ```
/// use common::prelude::*;
///
/// #[derive(Clone, Default)]
/// struct Demo {
///     x: f64,
/// }
///
/// impl Lesson for Demo {
///     const TITLE: &str = "Sliding";
///     const SETTINGS: &[Setting<Self>] =
///         &[Setting::new("start", "x", "Where to start", |demo, text| {
///             [demo.x] = common::parse::numbers(text, "x")?;
///             Ok(())
///         })];
/// }
///
/// # impl Draw for Demo { fn draw(&self, _: &mut Frame) {} }
/// let mut player = common::Player::new::<Demo>();
/// player.configure(&[("start", "-3")]).unwrap();
/// assert_eq!(player.lesson::<Demo>().x, -3.0);
/// ```
pub struct Setting<L> {
    pub(crate) info: SettingInfo,
    pub(crate) apply: fn(&mut L, &str) -> Result<(), String>,
}

impl<L> Setting<L> {
    /// The option `--name value`. An error from `apply` is shown after that name.
    pub const fn new(
        name: &'static str,
        value: &'static str,
        help: &'static str,
        apply: fn(&mut L, &str) -> Result<(), String>,
    ) -> Self {
        let info =
            SettingInfo { name, value, help, positional: false, instead_of: None };
        Setting { info, apply }
    }

    /// Takes the value with no `--name` before it.
    #[must_use]
    pub const fn positional(mut self) -> Self {
        self.info.positional = true;
        self
    }

    /// Refuses to be given together with the option `other`.
    #[must_use]
    pub const fn instead_of(mut self, other: &'static str) -> Self {
        self.info.instead_of = Some(other);
        self
    }
}
