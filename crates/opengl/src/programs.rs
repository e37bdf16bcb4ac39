//! All the programs of a lesson, by name.

use super::{Program, Source};

/// A program's name, and its shaders.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProgramSource {
    /// What the lesson and its trace call it.
    pub name: &'static str,
    /// The vertex shader and the fragment shader.
    pub shaders: [Source; 2],
}

/// Linked programs, in the order of their sources.
#[derive(Debug)]
pub struct Programs(Vec<(&'static str, Program)>);

impl Programs {
    /// Compiles and links them all, or says what is wrong with the first that fails.
    pub fn new(sources: &[ProgramSource]) -> Result<Programs, String> {
        let mut programs = Vec::new();
        for ProgramSource { name, shaders: [vertex, fragment] } in sources {
            if programs.iter().any(|(taken, _)| taken == name) {
                return Err(format!("two programs are named {name:?}"));
            }
            programs.push((*name, Program::new(vertex, fragment)?));
        }
        Ok(Programs(programs))
    }

    /// Makes one the program in use, and returns it. Panics if none has this name.
    #[track_caller]
    pub fn bind(&self, name: &str) -> &Program {
        let Some((_, program)) = self.0.iter().find(|(known, _)| *known == name) else {
            let names: Vec<_> = self.0.iter().map(|(name, _)| name).collect();
            panic!("there is no program named {name:?}; there are {names:?}");
        };
        program.bind();
        program
    }

    /// The name of the one that OpenGL knows as `id`.
    pub fn name_of(&self, id: u32) -> Option<&'static str> {
        let found = self.0.iter().find(|(_, program)| program.id == id);
        found.map(|(name, _)| *name)
    }
}
