//! A list of cones that can be looked up by core, and in which none holds another.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::cone::Cone;
use super::jumps::Direction;
use super::side::Parts;

pub struct ConeIndex {
    direction: Direction,
    cones: Vec<Cone>,
    /// Places in `cones`, hashed by core. Several cones can share a core.
    places: HashTable<u32>,
}

impl ConeIndex {
    pub fn new(direction: Direction, capacity: usize) -> Self {
        Self { direction, cones: Vec::with_capacity(capacity), places: HashTable::with_capacity(capacity) }
    }

    /// In the order of their insertion.
    pub fn cones(&self) -> &[Cone] {
        &self.cones
    }

    /// Adds a cone, unless another holds its apex on the same level or an earlier one. That cone holds
    /// all its other slabs too, and no later. Cones should come in the order of their levels.
    pub fn insert(&mut self, cone: Cone) {
        let apex = Parts::of(cone.apex);
        if self.level_of(apex).is_some_and(|level| level <= cone.level.into()) {
            return;
        }
        let place = u32::try_from(self.cones.len()).expect("a search holds fewer than 2^32 cones");
        let rehash = |&place: &u32| hash(Parts::of(self.cones[place as usize].apex));
        self.places.insert_unique(hash(apex), place, rehash);
        self.cones.push(cone);
    }

    /// The earliest level on which a cone holds a slab.
    #[inline]
    pub fn level_of(&self, slab: Parts) -> Option<u32> {
        let cones = self.places.iter_hash(hash(slab)).map(|&place| self.cones[place as usize]);
        cones.filter_map(|cone| cone.level_of(slab, self.direction)).min()
    }
}

fn hash(slab: Parts) -> u64 {
    FxBuildHasher.hash_one(slab.core)
}
