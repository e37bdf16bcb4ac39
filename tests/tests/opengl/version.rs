//! The `gl` crate offers OpenGL 4.5, and most drivers answer a request for 3.3 with
//! something newer, so only the Khronos registry can tell that we keep to 3.3.

use std::collections::BTreeSet;
use std::path::PathBuf;

use gl_generator::{Api, Fallbacks, Profile, Registry};
use regex::Regex;

use super::root;

fn sources(extensions: &[&str]) -> Vec<(PathBuf, String)> {
    let folders = ["crates", "book/src"].map(|folder| root().join(folder));
    let walk = |folder| {
        let entries = walkdir::WalkDir::new(folder).into_iter();
        entries.filter_entry(|it| it.file_name() != "target")
    };
    let files = folders
        .into_iter()
        .flat_map(walk)
        .map(|it| it.unwrap().into_path());
    files
        .filter(|file| {
            extensions
                .iter()
                .any(|&it| file.extension() == Some(it.as_ref()))
        })
        .map(|file| (file.clone(), std::fs::read_to_string(file).unwrap()))
        .collect()
}

fn names_in((major, minor): (u8, u8)) -> BTreeSet<String> {
    let registry =
        Registry::new(Api::Gl, (major, minor), Profile::Core, Fallbacks::None, []);
    let calls = registry.cmds.into_iter().map(|call| call.proto.ident);
    calls
        .chain(registry.enums.into_iter().map(|constant| constant.ident))
        .collect()
}

#[test]
fn every_call_and_constant_is_in_opengl_3_3_core() {
    let (allowed, offered) = (names_in((3, 3)), names_in((4, 5)));
    let newer: BTreeSet<_> = offered.difference(&allowed).map(String::as_str).collect();
    assert!(newer.contains("CreateBuffers") && newer.contains("QUADS"));
    let name = Regex::new(r"\bgl::([A-Z]\w+)").unwrap();
    let mut used = 0;
    for (file, text) in sources(&["rs", "md"]) {
        for (_, [name]) in name.captures_iter(&text).map(|it| it.extract()) {
            // The book may warn against a name.
            let warning = name == "QUADS" && file.extension() == Some("md".as_ref());
            assert!(warning || !newer.contains(name), "{file:?} uses gl::{name}");
            used += usize::from(allowed.contains(name));
        }
    }
    assert!(used > 100, "the lessons were not found");
}

#[test]
fn every_shader_is_glsl_3_30_with_no_extension() {
    let shaders = sources(&["vert", "frag"]);
    assert!(shaders.len() >= 12);
    for (file, text) in shaders {
        let first = text.lines().find(|line| line.starts_with('#'));
        assert_eq!(first, Some("#version 330 core"), "{file:?}");
        assert!(!text.contains("#extension"), "{file:?}");
    }
}
