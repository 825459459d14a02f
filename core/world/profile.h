// What a world works out once about a character.
#pragma once

#include "brain.h"

/// How an action covers the ground in one facing, as drawn.
typedef struct {
    double drift;  ///< degrees from the facing's angle to the way that it really goes
    double speed;  ///< along that way, as a share of its drawn speed
    double stride; ///< the longest jump from one frame to the next; 0 for smooth motion
} Gait;

typedef struct Profile Profile;
struct Profile {
    Profile *next;
    const PantinCharacter *character;
    const PantinCharacterInfo *info;
    size_t actor_size;
    Brain brain;
    bool *hits;        ///< by action: whether any pose has a hit box
    double hurt_reach; ///< how far its hurt and guard boxes reach from its position; 0 if it has none
    double stature;    ///< its body's height, or else the top of its first pose's hurt boxes; 0 if it has neither
    Gait gaits[];      ///< by action, then facing; `hits` follow
};

Profile *pnw_profile_new(const PantinCharacter *character, const PantinAllocator *allocator, PantinError *error);
void pnw_profile_free(Profile *profile, const PantinAllocator *allocator);

static inline const Gait *pnw_gait(const Profile *profile, int32_t action, int32_t facing)
{
    return &profile->gaits[(size_t)action * (size_t)profile->info->facing_count + (size_t)facing];
}

/// Whether the author drew any branch, in any frame, from one action to another.
bool pnw_has_branch(const Profile *profile, int32_t from, int32_t to);
