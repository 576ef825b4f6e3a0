//! Reactions reach every screen, within limits, and leave nothing behind.

use referee::MemberId;

use super::{bare::Bare, support::*, world::*};
use crate::{message::Intent, *};

fn seen(world: &World, device: usize) -> Vec<(Option<MemberId>, Reaction)> {
    let reaction = |(to, news): &(usize, News)| match *news {
        News::Reacted(from, reaction) if *to == device => Some((from, reaction)),
        _ => None,
    };
    world.news.iter().filter_map(reaction).collect()
}

fn react(world: &mut World, device: usize, reaction: Reaction) {
    match world.guests.get_mut(device) {
        Some(guest) => guest.react(reaction, world.now),
        None => world.host.react(reaction, world.now),
    }
    world.step();
}

#[test]
fn everyones_reaction_reaches_everyone_once_and_is_never_stored() {
    let mut world = World::new(&["Host"], 2, 1);
    world.join("Ada");
    world.join_as(None, 1);
    let stored = |world: &World| (world.stores, world.host.store(), world.host.referee().clone());
    let before = stored(&world);
    for (device, reaction) in [HOST, 0, 1].into_iter().zip(Reaction::ALL) {
        react(&mut world, device, reaction);
    }
    world.run(5_000);
    assert_eq!(stored(&world), before);
    world.reload(0);
    world.run(5_000);
    let senders = [Some(MemberId(1)), Some(world.id(0)), None];
    for device in [HOST, 0, 1] {
        assert_eq!(
            seen(&world, device),
            senders.into_iter().zip(Reaction::ALL).collect::<Vec<_>>()
        );
    }
}

#[test]
fn ten_seconds_of_tapping_send_twelve() {
    for device in [HOST, 0] {
        let mut world = World::with_guests(&["Ada", "Bo"]);
        (0..40).for_each(|_| react(&mut world, device, Reaction::Rage));
        assert_eq!(seen(&world, 1).len(), 12);
    }
}

#[test]
fn the_host_limits_a_modified_page_too() {
    let mut bare = Bare::playing(1);
    for count in 100..200 {
        let intent = Intent::Stay { is_watching: false, wish: None, reaction: Some(Reaction::Cry) };
        bare.send(1, &bare.call(count, intent));
    }
    assert_eq!(bare.host.news.len(), 4);
}

#[test]
fn the_host_can_turn_them_off() {
    let mut world = World::with_guests(&["Ada"]);
    for (allows, count) in [(false, 0), (true, 2)] {
        world.order(Order::AllowReactions(allows));
        assert_eq!(world.guests[0].listing().unwrap().allows_reactions, allows);
        [HOST, 0].into_iter().for_each(|device| react(&mut world, device, Reaction::Cheer));
        world.run(3 * TICK);
        assert_eq!([seen(&world, HOST).len(), seen(&world, 0).len()], [count; 2]);
    }
}
