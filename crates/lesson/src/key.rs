//! The keys of a keyboard, and their names.

use std::str::FromStr;

macro_rules! keys {
    ($($key:ident $names:literal,)*) => {
        /// A place on the keyboard, named for what a US layout prints there.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Key {
            $(#[doc = concat!("In a script: <code>", $names, "</code>.")] $key,)*
        }

        /// Each key's names: ours first, then others that people and browsers use.
        const NAMES: &[(Key, &str)] = &[$((Key::$key, $names),)*];
    };
}

/// Gives every key and its names to another macro. GLFW's names are the same.
#[doc(hidden)]
#[macro_export]
#[rustfmt::skip]
macro_rules! with_keys { ($then:ident) => { $then! {
    A "a", B "b", C "c", D "d", E "e", F "f", G "g", H "h", I "i", J "j", K "k", L "l",
    M "m", N "n", O "o", P "p", Q "q", R "r", S "s", T "t", U "u", V "v", W "w", X "x",
    Y "y", Z "z", Num0 "0", Num1 "1", Num2 "2", Num3 "3", Num4 "4", Num5 "5", Num6 "6",
    Num7 "7", Num8 "8", Num9 "9", Left "left ←", Right "right →", Up "up ↑",
    Down "down ↓", PageUp "pageup pgup", PageDown "pagedown pgdn", Home "home",
    End "end", Insert "insert ins", Delete "delete del", Space "space",
    Enter "enter return", Tab "tab", Backspace "backspace", Escape "escape esc",
    Minus "- minus −", Equal "= equal plus", LeftBracket "[ bracketleft",
    RightBracket "] bracketright", Comma "comma", Period ". period", Slash "/ slash",
    Backslash "\\ backslash", Semicolon "; semicolon", Apostrophe "' quote apostrophe",
    GraveAccent "` backquote", LeftShift "shift shiftleft leftshift",
    RightShift "rightshift shiftright",
    LeftControl "ctrl control controlleft leftcontrol",
    RightControl "rightcontrol controlright", LeftAlt "alt altleft leftalt",
    RightAlt "rightalt altright", LeftSuper "super metaleft leftsuper",
    RightSuper "rightsuper metaright", Menu "menu contextmenu", CapsLock "capslock",
    NumLock "numlock", ScrollLock "scrolllock", PrintScreen "printscreen",
    Pause "pause", F1 "f1", F2 "f2", F3 "f3", F4 "f4", F5 "f5", F6 "f6", F7 "f7",
    F8 "f8", F9 "f9", F10 "f10", F11 "f11", F12 "f12", F13 "f13", F14 "f14", F15 "f15",
    F16 "f16", F17 "f17", F18 "f18", F19 "f19", F20 "f20", F21 "f21", F22 "f22",
    F23 "f23", F24 "f24", F25 "f25", Kp0 "numpad0", Kp1 "numpad1", Kp2 "numpad2",
    Kp3 "numpad3", Kp4 "numpad4", Kp5 "numpad5", Kp6 "numpad6", Kp7 "numpad7",
    Kp8 "numpad8", Kp9 "numpad9", KpAdd "numpadadd", KpSubtract "numpadsubtract",
    KpMultiply "numpadmultiply", KpDivide "numpaddivide", KpDecimal "numpaddecimal",
    KpEnter "numpadenter", KpEqual "numpadequal",
} }; }

with_keys!(keys);

impl Key {
    /// Its name in a key script and in the help.
    pub fn name(self) -> &'static str {
        NAMES[self as usize].1.split(' ').next().unwrap_or_default()
    }
}

impl FromStr for Key {
    type Err = String;

    /// Reads a name in any case and spacing, or a browser's `KeyboardEvent.code`.
    ///
    /// ```
    /// use common::Key;
    ///
    /// assert_eq!("Page Up".parse(), Ok(Key::PageUp));
    /// assert_eq!("KeyW".parse(), Ok(Key::W));
    /// ```
    fn from_str(text: &str) -> Result<Key, String> {
        let typed = text.trim().to_ascii_lowercase();
        let joined = typed.replace([' ', '_', '-'], "");
        let prefixes = ["key", "digit", "arrow"];
        let bare = prefixes
            .iter()
            .find_map(|prefix| joined.strip_prefix(prefix));
        let bare = bare.unwrap_or(&joined);
        let known = NAMES.iter().find(|(key, names)| {
            names.split(' ').any(|name| name == typed || name == bare)
                || format!("{key:?}").eq_ignore_ascii_case(bare)
        });
        known.map(|(key, _)| *key).ok_or_else(|| {
            format!(
                "there is no key named {}; use names such as w, 1, up or pagedown",
                crate::parse::quote(text)
            )
        })
    }
}
