//! Starts chapter 24b.

fn main() -> std::process::ExitCode {
    common::run_with_pixels::<demo24b::Demo>()
}
