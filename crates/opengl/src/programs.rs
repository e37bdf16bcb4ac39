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

/// Linked programs, each with its source.
#[derive(Debug)]
pub struct Programs(Vec<(ProgramSource, Program)>);

impl Programs {
    /// Compiles and links them all, or says what is wrong with the first that fails.
    pub fn new(sources: &[ProgramSource]) -> Result<Programs, String> {
        let mut programs = Programs(Vec::new());
        programs.reload(sources).map(|()| programs)
    }

    /// Becomes these programs, and links only those that have changed. After an error,
    /// it is as it was.
    pub fn reload(&mut self, sources: &[ProgramSource]) -> Result<(), String> {
        let mut changed = Vec::new();
        for (n, source) in sources.iter().enumerate() {
            let ProgramSource { name, shaders: [vertex, fragment] } = source;
            if sources[..n].iter().any(|earlier| earlier.name == *name) {
                return Err(format!("two programs are named {name:?}"));
            }
            if self.0.iter().all(|(linked, _)| linked != source) {
                changed.push((source.clone(), Program::new(vertex, fragment)?));
            }
        }
        self.0.retain(|(linked, _)| sources.contains(linked));
        self.0.append(&mut changed);
        Ok(())
    }

    /// Makes one the program in use, and returns it. Panics if none has this name.
    #[track_caller]
    pub fn bind(&self, name: &str) -> &Program {
        let Some((_, program)) = self.0.iter().find(|(it, _)| it.name == name) else {
            let names: Vec<_> = self.0.iter().map(|(it, _)| it.name).collect();
            panic!("there is no program named {name:?}; there are {names:?}");
        };
        program.bind();
        program
    }

    /// The name of the one that OpenGL knows as `id`.
    pub fn name_of(&self, id: u32) -> Option<&'static str> {
        let found = self.0.iter().find(|(_, program)| program.id == id);
        found.map(|(source, _)| source.name)
    }
}
