//! What takes a mesh's vertices to the model's space: its node, or its skin's joints.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use cgmath::{Matrix3, Matrix4, SquareMatrix, Vector3, Zero};
use gltf::{Document, Mesh, Node, Skin};

use super::accessors::Items;
use super::buffers::Buffers;
use super::geometry::Geometry;
use super::nodes::Instances;
use crate::load::Outcome;

/// One copy of a mesh.
pub struct Pose<'a> {
    /// Of its morph targets.
    pub weights: &'a [f32],
    rigid: Placement,
    /// For each joint of its skin, the way from the mesh's space to the model's.
    joints: &'a [Matrix4<f64>],
}

/// A matrix for positions, and what follows from it.
#[derive(Clone, Copy)]
struct Placement {
    positions: Matrix4<f64>,
    /// A multiple of the inverse transpose that exists even when a scale is zero.
    normals: Matrix3<f64>,
    is_mirrored: bool,
}

impl Placement {
    fn new(positions: Matrix4<f64>) -> Self {
        let [x, y, z] = [positions.x, positions.y, positions.z].map(|it| it.truncate());
        let is_mirrored = Matrix3::from_cols(x, y, z).determinant() < 0.0;
        let cofactors = Matrix3::from_cols(y.cross(z), z.cross(x), x.cross(y));
        let normals = if is_mirrored { -cofactors } else { cofactors };
        Placement { positions, normals, is_mirrored }
    }

    #[inline(always)]
    fn apply(&self, [position, normal]: [Vector3<f64>; 2]) -> [Vector3<f64>; 2] {
        [(self.positions * position.extend(1.0)).truncate(), self.normals * normal]
    }
}

impl Pose<'_> {
    /// Moves the position and the normal of vertex `n`.
    #[inline(always)]
    pub fn place(
        &self,
        geometry: &Geometry,
        n: usize,
        vertex: [Vector3<f64>; 2],
    ) -> Outcome<[Vector3<f64>; 2]> {
        Ok(match self.is_skinned(geometry) {
            true => self.skinned(geometry, n)?.apply(vertex),
            false => self.rigid.apply(vertex),
        })
    }

    /// Whether the triangles at vertex `n()` become their mirror images.
    #[inline(always)]
    pub fn is_mirrored(
        &self,
        geometry: &Geometry,
        n: impl Fn() -> usize,
    ) -> Outcome<bool> {
        Ok(match self.is_skinned(geometry) {
            true => self.skinned(geometry, n())?.is_mirrored,
            false => self.rigid.is_mirrored,
        })
    }

    fn is_skinned(&self, geometry: &Geometry) -> bool {
        !self.joints.is_empty() && !geometry.influences.is_empty()
    }

    /// The mean of the vertex's joints, by their weights. The mesh's node has no say.
    fn skinned(&self, geometry: &Geometry, n: usize) -> Outcome<Placement> {
        let (mut sum, mut total, count) = (Matrix4::zero(), 0.0, self.joints.len());
        for [joints, weights] in &geometry.influences {
            let [joints, weights] =
                [joints, weights].map(|it| it.get::<4>(n).unwrap_or_default());
            for (joint, weight) in
                joints.into_iter().zip(weights).filter(|it| it.1 > 0.0)
            {
                let matrix = self.joints.get(joint as usize).ok_or_else(|| {
                    format!("joint {joint} is out of range: its skin has {count}")
                })?;
                sum += matrix * f64::from(weight);
                total += f64::from(weight);
            }
        }
        Ok(Placement::new(if total > 0.0 {
            sum / total
        } else {
            self.joints[0]
        }))
    }
}

pub struct Poses<'a> {
    document: &'a Document,
    buffers: &'a Buffers<'a>,
    /// From each node's space to the model's.
    transforms: Vec<Matrix4<f64>>,
    skins: HashMap<usize, Vec<Matrix4<f64>>>,
}

impl<'a> Poses<'a> {
    pub fn new(
        document: &'a Document,
        buffers: &'a Buffers,
        transforms: Vec<Matrix4<f64>>,
    ) -> Self {
        Poses { document, buffers, transforms, skins: HashMap::new() }
    }

    /// Calls `add` for each copy of `mesh` that `node` places.
    pub fn for_each(
        &mut self,
        mesh: &Mesh,
        node: Option<&Node>,
        mut add: impl FnMut(&Pose) -> Outcome<()>,
    ) -> Outcome<()> {
        let weights = node
            .and_then(Node::weights)
            .or(mesh.weights())
            .unwrap_or_default();
        let to_model =
            node.map_or(Matrix4::identity(), |it| self.transforms[it.index()]);
        let joints = match node
            .and_then(Node::skin)
            .map(|it| (self.skins.entry(it.index()), it))
        {
            None => &[][..],
            Some((Entry::Occupied(known), _)) => known.into_mut(),
            Some((Entry::Vacant(new), skin)) => {
                new.insert(joint_matrices(&skin, &self.transforms, self.buffers)?)
            }
        };
        let instances = Instances::new(node, self.document, self.buffers)?;
        (0..instances.count).try_for_each(|n| {
            add(&Pose {
                weights,
                rigid: Placement::new(to_model * instances.matrix(n)),
                joints,
            })
        })
    }
}

fn joint_matrices(
    skin: &Skin,
    transforms: &[Matrix4<f64>],
    buffers: &Buffers,
) -> Outcome<Vec<Matrix4<f64>>> {
    let inverse_binds = skin.inverse_bind_matrices();
    let inverse_binds = inverse_binds
        .map(|it| Items::matrices(&it, buffers))
        .transpose()?;
    let matrix = |(n, joint): (usize, Node)| {
        let Some(inverse_binds) = &inverse_binds else {
            return Ok(transforms[joint.index()]);
        };
        let numbers = inverse_binds
            .get::<16>(n)
            .ok_or("its skin has too few inverse bind matrices")?;
        let mesh_to_joint: [[f64; 4]; 4] = bytemuck::cast(numbers.map(f64::from));
        Ok(transforms[joint.index()] * Matrix4::from(mesh_to_joint))
    };
    skin.joints().enumerate().map(matrix).collect()
}
