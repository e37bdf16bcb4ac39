//! The cart and its wheels.

mod solution;
mod starter;

use crate::kit::*;

type Work = fn(&mut FunctionStack, f64, &mut dyn FnMut(&str, &FunctionStack));

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::draw_cart)
        .cases(
            ["x", "spin"],
            &[[-10.0, -0.6], [0.0, 0.0], [40.0, -3.0], [-40.0, 2.0]],
            |work, [x, spin], scene| {
                let mut stack = FunctionStack::new();
                stack.push(
                    Chain::from_space("world")
                        .scale(vec2(0.01, 0.01))
                        .in_space("NDC"),
                );
                stack.push(
                    Chain::from_space("cart")
                        .translate(vec2(x, 27.0))
                        .in_space("world"),
                );
                scene.count_vertices();
                let gl = scene.gl();
                work(&mut stack, spin, &mut |part, stack| match part {
                    "wheel" => {
                        polygon(gl, YELLOW, ring(12.0, 7).map(|it| stack.apply(it)))
                    }
                    _ => polygon(
                        gl,
                        PURPLE,
                        rectangle(-40.0, 40.0, -12.0, 12.0).map(|it| stack.apply(it)),
                    ),
                });
                scene.value("the space left on top of the stack", stack.space());
            },
        )
        .starter(
            starter::draw_cart,
            "The body spins with the front wheel. Which space is on top when it is \
             drawn?",
        )
        .alternative(|stack, spin, draw| {
            for x in [25.0, -25.0] {
                let axle = Chain::from_space("axle").translate(vec2(x, -15.0));
                stack.push(axle.in_space("cart"));
                stack.push(Chain::from_space("wheel").rotate(spin).in_space("axle"));
                draw("wheel", stack);
                stack.pop();
                stack.pop();
            }
            draw("body", stack);
        })
        .mistake(
            |stack, spin, draw| {
                starter::draw_cart(stack, spin, draw);
                stack.pop();
            },
            "The stack is left tidy, but the body is still drawn in the wheel's \
             space. The pop must come before it.",
        )
        .mistake(
            |stack, spin, draw| {
                draw("body", stack);
                starter::draw_cart(stack, spin, &mut |part, stack| {
                    if part == "wheel" {
                        draw(part, stack)
                    }
                });
            },
            "Drawing the body first hides the symptom, but the wheel's space is \
             still left on the stack for the caller to trip over.",
        )
}
