//! Wrong answers that the checks recognise, and other right ones.

use std::f64::consts::{FRAC_PI_2, TAU};

use cgmath::{Deg, InnerSpace, Matrix4, perspective};

use super::solution::{self as right, WORK};
use super::variants::{StackMistake, carried, drawing, inverse, quads, standing};
use super::*;

pub fn add_to(stages: Exercise<Work>) -> Exercise<Work> {
    let point = |globe_point| Work { globe_point, ..WORK };
    let view = |world_to_camera| Work { world_to_camera, ..WORK };
    let lens = |camera_to_clip| Work { camera_to_clip, ..WORK };
    let step = |walk| Work { walk, ..WORK };
    let hub = |hub_to_parent| Work { hub_to_parent, ..WORK };
    let spin = |globe_to_hub| Work { globe_to_hub, ..WORK };
    let tree = |draw_body| Work { draw_body, ..WORK };
    let ground = |world_to_ground| Work { world_to_ground, ..WORK };
    stages
        .starter(starter::WORK, "Project 2 in the book describes this stage.")
        .mistake(
            point(|latitude, longitude| right::globe_point(-latitude, longitude)),
            "North and south are swapped. A positive turn about x takes the z axis \
             downwards.",
        )
        .mistake(
            point(|north, east| at3(0.0, 0.0, 1.0).rotate_y(east).rotate_x(-north)),
            "The turns are in the wrong order. A turn about x raises the point only \
             while it is still on the z axis.",
        )
        .mistake(
            Work { draw_globe: |_, _, _| {}, ..WORK },
            "`globe_point` is right. `draw_globe` has yet to draw anything.",
        )
        .mistake(
            Work {
                draw_globe: |gl, stack, colors| {
                    quads(gl, stack, colors, -FRAC_PI_2, [0, 1, 3, 2])
                },
                ..WORK
            },
            "Each quad has a bite out of it. List its corners in order round its \
             edge, not row by row.",
        )
        .mistake(
            Work {
                draw_globe: |gl, stack, colors| {
                    quads(gl, stack, colors, 0.0, [0, 1, 2, 3])
                },
                ..WORK
            },
            "The southern half is missing. Latitudes start a quarter turn below 0.",
        )
        .mistake(
            Work {
                draw_globe: |gl, it, [a, b]| right::draw_globe(gl, it, [b, a]),
                ..WORK
            },
            "The colours are swapped. The slice that starts at longitude 0 and goes \
             east has `colors[0]`.",
        )
        .mistake(
            view(|camera| inverse(right::world_to_camera(camera))),
            "That places the camera in the world. The view matrix goes the other way.",
        )
        .mistake(
            view(|it| {
                let chain = Chain::default().rotate_x(-it.pitch).rotate_y(-it.yaw);
                chain.translate(-it.position).matrix()
            }),
            "Each step is undone, but in the wrong order. The matrix on the right acts \
             first, and that must be the translation.",
        )
        .mistake(
            view(|it| {
                let chain = Chain::default().translate(-it.position);
                chain.rotate_x(-it.pitch).rotate_y(-it.yaw).matrix()
            }),
            "The horizon will lean. The camera was pitched and then yawed, so undo the \
             yaw before the pitch.",
        )
        .mistake(
            lens(starter::camera_to_clip),
            "The view matrix is right. `camera_to_clip` still has chapter 19's \
             numbers.",
        )
        .mistake(
            lens(|_| perspective(Deg(60.0), 1.0, 0.5, 5000.0)),
            "The aspect ratio is 1, but the window is not square. Convert the width \
             and the height to `f64` before you divide.",
        )
        .mistake(
            lens(|it| {
                right::camera_to_clip(Size { width: it.height, height: it.width })
            }),
            "The aspect ratio is upside down. It is the width over the height.",
        )
        .mistake(
            step(|it, f, r, u| right::walk(it, -f, r, u)),
            "Forwards is along the camera's negative z axis.",
        )
        .mistake(
            step(|it, f, r, u| right::walk(Camera { yaw: 0.0, ..it }, f, r, u)),
            "The step is taken along the world's axes. Turn it by the yaw.",
        )
        .mistake(
            step(|it, f, r, u| right::walk(Camera { yaw: -it.yaw, ..it }, f, r, u)),
            "The step is turned the wrong way. It goes from the camera's space to the \
             world, so the yaw is not negated.",
        )
        .mistake(
            step(|it, f, r, u| {
                let tipped = at3(r, u, -f).rotate_x(it.pitch);
                right::walk(it, -tipped.z, r, tipped.y)
            }),
            "Looking up or down changes where the step goes. Leave the pitch out.",
        )
        .mistake(
            step(|it, f, r, u| {
                let to = right::walk(it, f, r, u);
                if to.magnitude() < 40.001 {
                    it.position
                } else {
                    to
                }
            }),
            "The camera stops short. Take the step, and then push the camera out \
             until it is exactly 40 from the centre.",
        )
        .mistake(
            step(|it, f, r, u| {
                let step = at3(r, u, -f).rotate_y(it.yaw);
                it.position + vec3(step.x, step.y, step.z)
            }),
            "The step is right, but it ends less than 40 from the Sun's centre.",
        )
        .mistake(
            hub(|body, time| carried(body, time).rotate_z(body.slope).matrix()),
            "The hub is in the right place, but it has turned on the way. Work out \
             where the centre is, and use only a translation to get there.",
        )
        .mistake(
            hub(|body, time| {
                let start = at3(body.distance, 0.0, 0.0).rotate_z(body.slope);
                let Vertex3 { x, y, z } = start.rotate_y(TAU * time / body.year);
                Matrix4::from_translation(vec3(x, y, z))
            }),
            "The body is raised and then goes round, so its orbit is level. Go round \
             first, and then slope the whole circle.",
        )
        .mistake(
            hub(|body, time| right::hub_to_parent(body, time / TAU)),
            "`time / year` counts whole turns. Multiply by `TAU` to get radians.",
        )
        .mistake(
            hub(|body, time| right::hub_to_parent(body, -time)),
            "The orbit runs backwards. A positive turn about y takes x towards -z.",
        )
        .mistake(
            spin(starter::globe_to_hub),
            "`hub_to_parent` is right. `globe_to_hub` only scales.",
        )
        .mistake(
            spin(|body, time| {
                let leaning = Chain::default().rotate_z(body.tilt);
                leaning.rotate_y(TAU * time / body.day).matrix()
                    * Matrix4::from_scale(body.radius)
            }),
            "The axis wobbles like a dying top's. Spin the globe while its axis is \
             still along y, and tilt it afterwards.",
        )
        .mistake(
            tree(|gl, stack, body, time| {
                stack.push("globe", right::globe_to_hub(body, time));
                right::draw_globe(gl, stack, body.colors);
                stack.pop();
            }),
            "`draw_body` draws one globe, at its parent's centre. It needs the edge \
             from the hub, the orbit and the moons.",
        )
        .mistake(
            tree(|gl, stack, body, time| {
                drawing(gl, stack, body, time, StackMistake::NoPop)
            }),
            "A push has no pop, so whatever is drawn next starts from this body.",
        )
        .mistake(
            tree(|gl, stack, body, time| {
                drawing(gl, stack, body, time, StackMistake::NoOrbit)
            }),
            "The bodies are right, but their orbits are missing. Call `draw_orbit`.",
        )
        .mistake(
            tree(|gl, stack, body, time| {
                drawing(gl, stack, body, time, StackMistake::LateOrbit)
            }),
            "The orbit is drawn round the body itself. Draw it while the stack is \
             still in the parent's hub.",
        )
        .mistake(
            tree(|gl, stack, body, time| {
                drawing(gl, stack, body, time, StackMistake::OnGlobe)
            }),
            "The moons have inherited their parent's size and spin. Pop the globe \
             before you draw them.",
        )
        .mistake(
            tree(|gl, stack, body, time| {
                right::draw_body(gl, stack, &Body { moons: &[], ..*body }, time);
            }),
            "The body is right. Now draw each of its moons in the same way.",
        )
        .mistake(
            ground(|planet, north, time| standing(planet, north, time).matrix()),
            "That is the way from the ground to the world. Walk it backwards.",
        )
        .mistake(
            ground(|planet, north, time| {
                right::world_to_ground(
                    &Body { tilt: -planet.tilt, ..*planet },
                    north,
                    time,
                )
            }),
            "The tilt goes the wrong way. On the way back, every angle is negated.",
        )
        .mistake(
            ground(|planet, north, time| {
                Matrix4::from_scale(1.0 / planet.radius)
                    * right::world_to_ground(planet, north, time)
            }),
            "Everything has shrunk by the planet's radius. The ground spins and tilts \
             with the globe, but must not share its scale.",
        )
        .mistake(
            ground(|planet, north, time| {
                right::world_to_ground(planet, FRAC_PI_2 - north, time)
            }),
            "Latitude is measured up from the equator, but you start at the pole. The \
             turn is a quarter turn less the latitude.",
        )
        .alternative(point(|north, east| {
            at3(north.cos() * east.sin(), north.sin(), north.cos() * east.cos())
        }))
        .alternative(hub(|body, time| {
            let unturned = Chain::default().rotate_z(-body.slope);
            let unturned = unturned.rotate_y(-TAU * time / body.year);
            unturned
                .follow(&carried(body, time))
                .rotate_z(body.slope)
                .matrix()
        }))
        .alternative(Work {
            draw_globe: |gl, stack, colors| {
                quads(gl, stack, colors, -FRAC_PI_2, [1, 2, 3, 0]);
            },
            // As if pi had been typed to five places.
            draw_body: |gl, stack, body, time| {
                right::draw_body(gl, stack, body, time * (1.0 - 8.4e-7));
            },
            ..WORK
        })
        .alternative(ground(|planet, north, time| {
            standing(planet, north, time).inverse().matrix()
        }))
}
