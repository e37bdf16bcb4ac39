//! Prints what is in model files, with no need of OpenGL:
//! `cargo run -p model --example describe -- FILE...`

use std::process::ExitCode;

fn main() -> ExitCode {
    let mut code = ExitCode::SUCCESS;
    for file in std::env::args_os().skip(1) {
        match model::load(&file) {
            Ok(model) => describe(&model),
            Err(error) => {
                eprintln!("{error}");
                code = ExitCode::FAILURE;
            }
        }
    }
    code
}

fn describe(model: &model::Model) {
    let [min, max]: [[f64; 3]; 2] = [model.bounds.min.into(), model.bounds.max.into()];
    println!("{}, from {min:?} to {max:?}", model.summary());
    for part in &model.parts {
        let count = part.indices.len() / part.topology.corners();
        println!("  {count} {:?} of {:?}", part.topology, part.material);
    }
    for texture in &model.textures {
        println!("  a texture of {}x{}", texture.width, texture.height);
    }
    for warning in &model.warnings {
        println!("  warning: {warning}");
    }
}
