//! What the diagrams of several chapters have in common.

pub(crate) mod props;
pub(crate) mod sketch;
pub(crate) mod solid;
pub(crate) mod windows;
