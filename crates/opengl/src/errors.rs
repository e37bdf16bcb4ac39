//! Asks OpenGL whether it has refused a call.

// doc-region-begin check errors
/// Reports a call that OpenGL has refused since this was last called.
pub fn check_errors() -> Result<(), String> {
    // SAFETY: this call takes no pointers.
    let name = match unsafe { gl::GetError() } {
        gl::NO_ERROR => return Ok(()),
        gl::INVALID_ENUM => "INVALID_ENUM: a constant does not belong in its call",
        gl::INVALID_VALUE => "INVALID_VALUE: a number is out of range",
        gl::INVALID_OPERATION => "INVALID_OPERATION: a call does not suit the state",
        gl::OUT_OF_MEMORY => "OUT_OF_MEMORY",
        _ => "an unusual error",
    };
    Err(format!("OpenGL reported {name}"))
}
// doc-region-end check errors
