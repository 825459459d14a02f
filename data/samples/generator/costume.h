// The bodies, clothes and weapons that the puppet can be drawn as.
#pragma once

#include "data/samples/generator/puppet.h"

void draw_rabbit(Paper *paper, const Puppet *puppet);
void draw_fox(Paper *paper, const Puppet *puppet);
void draw_bear(Paper *paper, const Puppet *puppet);
void draw_cat(Paper *paper, const Puppet *puppet);

void draw_blue_jacket(Paper *paper, const Puppet *puppet);
void draw_orange_vest(Paper *paper, const Puppet *puppet);
void draw_tunic(Paper *paper, const Puppet *puppet);
void draw_jerkin(Paper *paper, const Puppet *puppet);
void draw_robe(Paper *paper, const Puppet *puppet);
void draw_tabard(Paper *paper, const Puppet *puppet);
void draw_breastplate(Paper *paper, const Puppet *puppet);
void draw_greatcoat(Paper *paper, const Puppet *puppet);
void draw_gi(Paper *paper, const Puppet *puppet);
void draw_scarf(Paper *paper, const Puppet *puppet);
void draw_gloves(Paper *paper, const Puppet *puppet);
/// The cloth of a cape while it hangs behind the body.
void draw_cape_back(Paper *paper, const Puppet *puppet);
/// Its collar, and the cloth while it hangs between the body and the viewer.
void draw_cape_front(Paper *paper, const Puppet *puppet);

void draw_headband(Paper *paper, const Puppet *puppet);
void draw_feathered_cap(Paper *paper, const Puppet *puppet);
void draw_straw_hat(Paper *paper, const Puppet *puppet);
void draw_wizard_hat(Paper *paper, const Puppet *puppet);
void draw_kettle_hat(Paper *paper, const Puppet *puppet);
void draw_plumed_helmet(Paper *paper, const Puppet *puppet);
void draw_beret(Paper *paper, const Puppet *puppet);

/// From the hand to the end of a weapon's reach.
enum { WEAPON_LENGTH = 22 };
void draw_sword(Paper *paper, const Puppet *puppet);
void draw_axe(Paper *paper, const Puppet *puppet);
void draw_staff(Paper *paper, const Puppet *puppet);
void draw_halberd(Paper *paper, const Puppet *puppet);
void draw_mace(Paper *paper, const Puppet *puppet);
/// Whether the body is between the weapon and the viewer.
bool weapon_is_behind(const Puppet *puppet);

// Effects. A key's `wind` says how far along one is, from 0 to 1.
void draw_flame(Paper *paper, const Puppet *puppet);
void draw_burst(Paper *paper, const Puppet *puppet);
void draw_dust(Paper *paper, const Puppet *puppet);
/// Rings of fire, in front of everything nearer than `depth`.
void draw_fire(Paper *paper, Point centre, double radius, double tail, double depth);

/// The colours that several things share.
enum {
    INK = 0x2e2238,
    CREAM = 0xfff1dc,
    GOLD = 0xf7c548,
    STEEL = 0xb9c8dc,
    SCARLET = 0xe0434c,
    LEATHER = 0x8a5638,
};
