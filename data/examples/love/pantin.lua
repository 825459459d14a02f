-- libpantin for LuaJIT and LÖVE, in one file to copy into a game. Only drawing needs LÖVE.
-- The library is found where the system keeps libraries, or at the path in PANTIN_LIBRARY.
local ffi = require("ffi")

-- Written by data/bindings/generate.py from libpantin's headers. Do not edit.
ffi.cdef([[
int32_t pantin_version(void);
typedef int32_t PantinResult; enum {PANTIN_OK = 0, PANTIN_WAITING = 1, PANTIN_REFUSED = 2, PANTIN_DEFERRED = 3, PANTIN_ERROR_ARGUMENT = -1, PANTIN_ERROR_MEMORY = -2, PANTIN_ERROR_FORMAT = -3, PANTIN_ERROR_VERSION = -4, PANTIN_ERROR_TRUNCATED = -5, PANTIN_ERROR_CORRUPT = -6, PANTIN_ERROR_BUSY = -7};
const char *pantin_result_text(PantinResult result);
typedef struct PantinError { int32_t code; char message[252]; } PantinError;
typedef struct PantinAllocator { void *(*allocate)(size_t size, void *user); void (*release)(void *memory, void *user); void *user; } PantinAllocator;
typedef int64_t PantinTicks;
PantinTicks pantin_ticks_from_ms(double ms);
typedef int32_t PantinPerspective; enum {PANTIN_SIDE_VIEW = 0, PANTIN_TOP_DOWN = 1, PANTIN_ISOMETRIC = 2};
void pantin_project(PantinPerspective perspective, const double world[3], double screen[2]);
void pantin_unproject(PantinPerspective perspective, const double screen[2], double z, double world[3]);
double pantin_stick_angle(PantinPerspective perspective, double x, double y);
double pantin_sin(double degrees);
double pantin_cos(double degrees);
double pantin_angle(double x, double y);
double pantin_random(uint64_t *state);
typedef struct PantinCharacter PantinCharacter;
PantinCharacter *pantin_character_load(const void *bytes, size_t size, PantinError *error);
PantinCharacter *pantin_character_load_with(const void *bytes, size_t size, const PantinAllocator *allocator, PantinError *error);
void pantin_character_free(PantinCharacter *character);
int32_t pantin_find_action(const PantinCharacter *character, const char *name);
int32_t pantin_find_activity(const PantinCharacter *character, const char *name);
int32_t pantin_find_layer(const PantinCharacter *character, const char *name);
int32_t pantin_find_part(const PantinCharacter *character, int32_t layer, const char *name);
int32_t pantin_find_palette(const PantinCharacter *character, int32_t layer, int32_t part, const char *name);
int32_t pantin_find_outfit(const PantinCharacter *character, const char *name);
typedef struct PantinSpan { int32_t first, count; } PantinSpan;
typedef struct PantinCharacterInfo { const char *name; int32_t perspective; int32_t facing_count, action_count, activity_count, layer_count, outfit_count, page_count; int32_t input_count; int32_t travel_action; int32_t cadence; int32_t moves_ortho; int32_t premultiplied; int32_t input_buffer; int32_t turn_wait; double turn_step; double vary_speed, speed, min_speed, max_speed; PantinSpan reactions; } PantinCharacterInfo;
const PantinCharacterInfo *pantin_character_info(const PantinCharacter *character);
typedef struct PantinFacingInfo { double angle; int32_t mirror_of; } PantinFacingInfo;
const PantinFacingInfo *pantin_character_facing(const PantinCharacter *character, int32_t facing);
typedef struct PantinActionInfo { const char *name; int32_t frame_count; int32_t loop, loop_from; int32_t next; int32_t fixed_speed, lock_facing, smooth; PantinSpan branches; PantinSpan reactions; PantinSpan groups; PantinTicks duration; } PantinActionInfo;
const PantinActionInfo *pantin_character_action(const PantinCharacter *character, int32_t action);
double pantin_character_drawn_speed(const PantinCharacter *character, int32_t action, int32_t facing);
typedef struct PantinFrameInfo { int32_t duration; int32_t ignores_all; PantinSpan ignores; PantinSpan events; PantinSpan branches; PantinSpan tweens; } PantinFrameInfo;
const PantinFrameInfo *pantin_character_frame(const PantinCharacter *character, int32_t action, int32_t frame);
typedef int32_t PantinKeyKind; enum {PANTIN_KEY_TEXT = 0, PANTIN_KEY_NUMBER = 1, PANTIN_KEY_BOOLEAN = 2, PANTIN_KEY_JSON = 3};
typedef struct PantinKey { const char *name; const char *text; double number; int32_t kind; } PantinKey;
typedef struct PantinKeys { const PantinKey *at; int32_t count; } PantinKeys;
const PantinKey *pantin_find_key(const PantinKeys *keys, const char *name);
typedef struct PantinEventInfo { const char *name; const char *anchor; const char *sound; const char *text; const char *spawn; double number; PantinKeys keys; } PantinEventInfo;
const PantinEventInfo *pantin_character_event(const PantinCharacter *character, int32_t index);
typedef int32_t PantinBranchKind; enum {PANTIN_BRANCH_ACTION = 0, PANTIN_BRANCH_GROUP = 1, PANTIN_BRANCH_ANY = 2};
typedef struct PantinBranchInfo { const char *name; int32_t kind; int32_t action, frame; int32_t keep_phase; int32_t after_hit; } PantinBranchInfo;
const PantinBranchInfo *pantin_character_branch(const PantinCharacter *character, int32_t index);
typedef struct PantinReactionInfo { const char *kind; int32_t action; } PantinReactionInfo;
const PantinReactionInfo *pantin_character_reaction(const PantinCharacter *character, int32_t index);
const char *pantin_character_word(const PantinCharacter *character, int32_t index);
const char *pantin_character_input(const PantinCharacter *character, int32_t index);
typedef struct PantinActivityInfo { const char *name; int32_t loop; PantinSpan steps; } PantinActivityInfo;
const PantinActivityInfo *pantin_character_activity(const PantinCharacter *character, int32_t activity);
typedef int32_t PantinStepKind; enum {PANTIN_STEP_PLAY = 0, PANTIN_STEP_TURN = 1, PANTIN_STEP_FACE = 2, PANTIN_STEP_EVENT = 3, PANTIN_STEP_TWEEN = 4, PANTIN_STEP_ACTIVITY = 5, PANTIN_STEP_NOTHING = 6};
typedef struct PantinStepInfo { int32_t kind; int32_t target; int32_t times; int32_t duration; int32_t curve; int32_t chain; double value; } PantinStepInfo;
const PantinStepInfo *pantin_character_step(const PantinCharacter *character, int32_t index);
typedef struct PantinColourSwap { uint8_t from[4], to[4]; } PantinColourSwap;
typedef struct PantinPageInfo { const char *file; int32_t width, height; const PantinColourSwap *colours; int32_t colour_count; } PantinPageInfo;
void pantin_page_recolour(const PantinPageInfo *page, uint8_t *pixels, size_t pixel_count);
const PantinPageInfo *pantin_character_page(const PantinCharacter *character, int32_t page);
typedef struct PantinLayerInfo { const char *name; int32_t part_count; } PantinLayerInfo;
const PantinLayerInfo *pantin_character_layer(const PantinCharacter *character, int32_t layer);
typedef struct PantinPartInfo { const char *name; const char *item; const char *shares; int32_t palette_count; PantinSpan hides; PantinSpan tags, needs; int32_t behind, in_front_of; } PantinPartInfo;
const PantinPartInfo *pantin_character_part(const PantinCharacter *character, int32_t layer, int32_t part);
int32_t pantin_character_hidden_layer(const PantinCharacter *character, int32_t index);
typedef struct PantinPaletteInfo { const char *name; int32_t pictures; PantinSpan page_swaps; } PantinPaletteInfo;
const PantinPaletteInfo *pantin_character_palette(const PantinCharacter *character, int32_t layer, int32_t part, int32_t palette);
typedef struct PantinPageSwap { int32_t from, to; } PantinPageSwap;
const PantinPageSwap *pantin_character_page_swap(const PantinCharacter *character, int32_t index);
typedef struct PantinOutfitInfo { const char *name; } PantinOutfitInfo;
const PantinOutfitInfo *pantin_character_outfit(const PantinCharacter *character, int32_t outfit);
typedef struct PantinChoiceInfo { int32_t part; uint32_t tint; int32_t palette; } PantinChoiceInfo;
const PantinChoiceInfo *pantin_character_choice(const PantinCharacter *character, int32_t outfit, int32_t layer);
typedef struct PantinPoseInfo { double offset[3]; PantinSpan anchors; PantinSpan boxes; } PantinPoseInfo;
const PantinPoseInfo *pantin_character_pose(const PantinCharacter *character, int32_t action, int32_t frame, int32_t facing);
typedef struct PantinAnchorInfo { const char *name; double x, y; } PantinAnchorInfo;
const PantinAnchorInfo *pantin_character_anchor(const PantinCharacter *character, int32_t index);
typedef int32_t PantinBoxKind; enum {PANTIN_BOX_HURT = 0, PANTIN_BOX_HIT = 1, PANTIN_BOX_OTHER = 2, PANTIN_BOX_GUARD = 3};
typedef struct PantinBoxRules { double chip; double knockback[2], block_knockback[2]; int32_t hit_stop, stun, block_stun; const char *reaction; const char *item; } PantinBoxRules;
typedef struct PantinBoxInfo { const char *name; int32_t kind; double x, y, width, height; double damage; PantinKeys keys; const PantinBoxRules *rules; } PantinBoxInfo;
const PantinBoxInfo *pantin_character_box(const PantinCharacter *character, int32_t index);
typedef struct PantinQuad { float x, y, ux, uy, vx, vy; uint16_t source_x, source_y, source_width, source_height; uint16_t page, layer; uint8_t red, green, blue, alpha; } PantinQuad;
const PantinQuad *pantin_character_cel(const PantinCharacter *character, int32_t action, int32_t frame, int32_t facing, int32_t layer, int32_t part);
int32_t pantin_character_layer_at(const PantinCharacter *character, int32_t action, int32_t frame, int32_t facing, int32_t place);
const void *pantin_character_section(const PantinCharacter *character, const char *tag, size_t *size);
typedef int32_t PantinCurve; enum {PANTIN_CURVE_SLIDE = 0, PANTIN_CURVE_ACCELERATE = 1, PANTIN_CURVE_DECELERATE = 2, PANTIN_CURVE_SINE = 3};
double pantin_curve(PantinCurve curve, double u);
typedef struct PantinTween PantinTween;
struct PantinTween { uint32_t size; int32_t curve; double (*custom_curve)(double u, void *user); double *variable; float *float_variable; void (*listener)(PantinTween *tween, void *user); void *user; int32_t paused; int32_t running; double from, to; PantinTicks elapsed, duration; };
void pantin_tween_defaults(PantinTween *tween, size_t size);
PantinResult pantin_tween_start(PantinTween *tween, double to, PantinTicks duration);
bool pantin_tween_update(PantinTween *tween, PantinTicks ticks);
typedef struct PantinSolid { double left, right; double bottom, top; int32_t one_way; } PantinSolid;
typedef struct PantinLevel { const PantinSolid *solids; uint32_t solid_count; int32_t has_floor; double floor; } PantinLevel;
typedef int32_t PantinContact; enum {PANTIN_CONTACT_GROUND = 1, PANTIN_CONTACT_CEILING = 2, PANTIN_CONTACT_WALL = 4};
uint32_t pantin_level_clip(const PantinLevel *level, double width, double height, const double from[3], double to[3]);
typedef struct PantinActor PantinActor;
typedef int32_t PantinEventKind; enum {PANTIN_EVENT_NAMED = 0, PANTIN_EVENT_ACTION_STARTED = 1, PANTIN_EVENT_ACTION_FINISHED = 2, PANTIN_EVENT_ACTION_INTERRUPTED = 3, PANTIN_EVENT_ACTIVITY_DONE = 4, PANTIN_EVENT_ACTIVITY_CANCELLED = 5, PANTIN_EVENT_TWEEN_DONE = 6, PANTIN_EVENT_REQUEST_TAKEN = 7, PANTIN_EVENT_REQUEST_EXPIRED = 8, PANTIN_EVENT_CONTACT = 9};
typedef struct PantinEvent { PantinTicks tick; double position[3]; double anchor[3]; int32_t kind; int32_t index; int32_t action, frame, facing; uint32_t actor; const char *name; const PantinEventInfo *info; } PantinEvent;
typedef struct PantinContext PantinContext;
struct PantinContext { uint32_t size; uint32_t actor; PantinEvent *events; uint32_t event_capacity, event_count; uint32_t events_lost; void (*listener)(PantinContext *context, PantinActor *actor, const PantinEvent *event); void (*clip)(PantinContext *context, PantinActor *actor, const double from[3], double to[3]); void *user; void *reserved; const PantinLevel *level; };
void pantin_context_defaults(PantinContext *context, size_t size);
typedef int32_t PantinMoveKind; enum {PANTIN_MOVE_OWN = 0, PANTIN_MOVE_GAME = 1, PANTIN_MOVE_PROBE = 2};
PantinMoveKind pantin_move_kind(const PantinContext *context);
bool pantin_clip_floor(double height, const double from[3], double to[3]);
size_t pantin_actor_size(const PantinCharacter *character);
PantinResult pantin_actor_init(PantinActor *actor, size_t size, const PantinCharacter *character, PantinContext *context);
bool pantin_actor_belongs(const PantinActor *actor, const PantinCharacter *character);
PantinResult pantin_actor_update(PantinActor *actor, const PantinCharacter *character, PantinTicks ticks, PantinContext *context);
PantinResult pantin_actors_update(PantinActor *actors, size_t stride, size_t count, const PantinCharacter *character, PantinTicks ticks, PantinContext *context);
PantinResult pantin_actor_stick(PantinActor *actor, const PantinCharacter *character, double x, double y, PantinContext *context);
PantinResult pantin_actor_steer(PantinActor *actor, const PantinCharacter *character, double degrees, PantinContext *context);
PantinResult pantin_actor_request(PantinActor *actor, const PantinCharacter *character, const char *input, PantinContext *context);
PantinResult pantin_actor_hold(PantinActor *actor, const PantinCharacter *character, const char *input, PantinContext *context);
PantinResult pantin_actor_release(PantinActor *actor, const PantinCharacter *character, PantinContext *context);
PantinResult pantin_actor_rest(PantinActor *actor, const PantinCharacter *character, PantinContext *context);
int32_t pantin_actor_would_start(const PantinActor *actor, const PantinCharacter *character, const char *input);
PantinTicks pantin_actor_opens_in(const PantinActor *actor, const PantinCharacter *character, const char *input);
PantinResult pantin_actor_play(PantinActor *actor, const PantinCharacter *character, int32_t action, PantinContext *context);
PantinResult pantin_actor_start(PantinActor *actor, const PantinCharacter *character, int32_t activity, PantinContext *context);
PantinResult pantin_actor_cancel(PantinActor *actor, const PantinCharacter *character, PantinContext *context);
PantinResult pantin_actor_collide(PantinActor *actor, const PantinCharacter *character, const char *kind, PantinContext *context);
PantinResult pantin_actor_land_hit(PantinActor *actor, const PantinCharacter *character, PantinContext *context);
PantinResult pantin_actor_move(PantinActor *actor, const PantinCharacter *character, double x, double y, double z, PantinContext *context);
PantinResult pantin_actor_set_position(PantinActor *actor, const PantinCharacter *character, double x, double y, double z);
PantinResult pantin_actor_set_heading(PantinActor *actor, const PantinCharacter *character, double degrees);
PantinResult pantin_actor_set_region(PantinActor *actor, const PantinCharacter *character, int32_t region);
PantinResult pantin_actor_seek(PantinActor *actor, const PantinCharacter *character, int32_t action, int32_t frame, int32_t facing);
typedef int32_t PantinSetting; enum {PANTIN_VARY_SPEED = 0, PANTIN_SPEED = 1, PANTIN_MIN_SPEED = 2, PANTIN_MAX_SPEED = 3, PANTIN_MOVES_ORTHO = 4};
PantinResult pantin_actor_set(PantinActor *actor, const PantinCharacter *character, PantinSetting setting, double value);
double pantin_actor_get(const PantinActor *actor, const PantinCharacter *character, PantinSetting setting);
PantinTicks pantin_actor_time(const PantinActor *actor, const PantinCharacter *character);
void pantin_actor_position(const PantinActor *actor, const PantinCharacter *character, double position[3]);
int32_t pantin_actor_region(const PantinActor *actor, const PantinCharacter *character);
int32_t pantin_actor_action(const PantinActor *actor, const PantinCharacter *character);
int32_t pantin_actor_frame(const PantinActor *actor, const PantinCharacter *character);
PantinTicks pantin_actor_frame_left(const PantinActor *actor, const PantinCharacter *character);
uint32_t pantin_actor_starts(const PantinActor *actor, const PantinCharacter *character);
int32_t pantin_actor_facing(const PantinActor *actor, const PantinCharacter *character);
double pantin_actor_direction(const PantinActor *actor, const PantinCharacter *character);
double pantin_actor_heading(const PantinActor *actor, const PantinCharacter *character);
double pantin_actor_wanted_heading(const PantinActor *actor, const PantinCharacter *character);
double pantin_actor_speed(const PantinActor *actor, const PantinCharacter *character, int32_t action);
int32_t pantin_actor_activity(const PantinActor *actor, const PantinCharacter *character);
int32_t pantin_actor_step(const PantinActor *actor, const PantinCharacter *character);
const char *pantin_actor_waiting(const PantinActor *actor, const PantinCharacter *character);
const char *pantin_actor_held(const PantinActor *actor, const PantinCharacter *character);
size_t pantin_actor_save(const PantinActor *actor, const PantinCharacter *character, void *bytes, size_t capacity);
PantinResult pantin_actor_restore(PantinActor *actor, size_t size, const PantinCharacter *character, const void *bytes, size_t byte_count, PantinError *error);
typedef int32_t PantinMismatch; enum {PANTIN_MISMATCH_NAME = 1, PANTIN_MISMATCH_ACTION = 2, PANTIN_MISMATCH_ACTIVITY = 4, PANTIN_MISMATCH_INPUT = 8, PANTIN_MISMATCH_OUTFIT = 16, PANTIN_MISMATCH_LAYER = 32, PANTIN_MISMATCH_PART = 64, PANTIN_MISMATCH_VARIABLE = 128};
int32_t pantin_check_save(const PantinCharacter *character, const void *bytes, size_t byte_count, PantinError *error);
PantinResult pantin_actor_rebind(PantinActor *actor, size_t size, const PantinCharacter *character, const PantinActor *old_actor, const PantinCharacter *old_character);
PantinResult pantin_actor_set_outfit(PantinActor *actor, const PantinCharacter *character, int32_t outfit);
PantinResult pantin_actor_set_part(PantinActor *actor, const PantinCharacter *character, int32_t layer, int32_t part);
PantinResult pantin_actor_set_item(PantinActor *actor, const PantinCharacter *character, const char *item, bool worn);
PantinResult pantin_actor_set_tint(PantinActor *actor, const PantinCharacter *character, int32_t layer, uint32_t tint);
PantinResult pantin_actor_tint_item(PantinActor *actor, const PantinCharacter *character, const char *item, uint32_t tint);
int32_t pantin_actor_part(const PantinActor *actor, const PantinCharacter *character, int32_t layer);
uint32_t pantin_actor_tint(const PantinActor *actor, const PantinCharacter *character, int32_t layer);
PantinResult pantin_actor_set_palette(PantinActor *actor, const PantinCharacter *character, int32_t layer, int32_t palette);
PantinResult pantin_actor_match_palettes(PantinActor *actor, const PantinCharacter *character, int32_t layer);
int32_t pantin_actor_palette(const PantinActor *actor, const PantinCharacter *character, int32_t layer);
bool pantin_actor_is_hidden(const PantinActor *actor, const PantinCharacter *character, int32_t layer);
PantinResult pantin_actor_randomise(PantinActor *actor, const PantinCharacter *character, uint32_t seed);
typedef int32_t PantinProperty; enum {PANTIN_PROPERTY_ALPHA = 0, PANTIN_PROPERTY_SCALE = 1, PANTIN_PROPERTY_ROTATION = 2, PANTIN_PROPERTY_RED = 3, PANTIN_PROPERTY_GREEN = 4, PANTIN_PROPERTY_BLUE = 5, PANTIN_PROPERTY_X = 6, PANTIN_PROPERTY_Y = 7};
const char *pantin_property_name(PantinProperty property);
double pantin_actor_property(const PantinActor *actor, const PantinCharacter *character, PantinProperty property);
PantinResult pantin_actor_set_property(PantinActor *actor, const PantinCharacter *character, PantinProperty property, double value);
PantinResult pantin_actor_tween(PantinActor *actor, const PantinCharacter *character, PantinProperty property, double to, PantinTicks duration, PantinCurve curve);
PantinResult pantin_actor_pause_tween(PantinActor *actor, const PantinCharacter *character, PantinProperty property, bool paused);
size_t pantin_actor_draw(const PantinActor *actor, const PantinCharacter *character, PantinQuad *quads, size_t capacity);
size_t pantin_actors_draw(const PantinActor *actors, size_t stride, size_t count, const uint32_t *order, const PantinCharacter *character, PantinQuad *quads, size_t capacity);
size_t pantin_actor_pages(const PantinActor *actor, const PantinCharacter *character, int32_t *pages, size_t capacity);
bool pantin_actor_anchor(const PantinActor *actor, const PantinCharacter *character, const char *name, double position[3]);
typedef struct PantinBox { double left, right; double y; double bottom, top; const PantinBoxInfo *info; } PantinBox;
size_t pantin_actor_boxes(const PantinActor *actor, const PantinCharacter *character, PantinBox *boxes, size_t capacity);
typedef struct PantinBodyInfo { double gravity; double max_fall; double air_speed; double air_acceleration, friction; double width, height; int32_t coyote_time; } PantinBodyInfo;
const PantinBodyInfo *pantin_character_body(const PantinCharacter *character);
typedef struct PantinActionRules { double gravity_scale; double release_cut; } PantinActionRules;
const PantinActionRules *pantin_character_action_rules(const PantinCharacter *character, int32_t action);
typedef struct PantinFrameRules { double launch[3]; int32_t launches; int32_t invulnerable; uint32_t flash; PantinSpan changes; } PantinFrameRules;
const PantinFrameRules *pantin_character_frame_rules(const PantinCharacter *character, int32_t action, int32_t frame);
bool pantin_actor_grounded(const PantinActor *actor, const PantinCharacter *character);
void pantin_actor_velocity(const PantinActor *actor, const PantinCharacter *character, double velocity[3]);
PantinResult pantin_actor_set_velocity(PantinActor *actor, const PantinCharacter *character, double x, double y, double z);
PantinResult pantin_actor_report_contacts(PantinActor *actor, const PantinCharacter *character, double x, double y, double z, uint32_t contacts, PantinContext *context);
PantinResult pantin_actor_press(PantinActor *actor, const PantinCharacter *character, const char *button, PantinContext *context);
PantinResult pantin_actor_lift(PantinActor *actor, const PantinCharacter *character, const char *button, PantinContext *context);
PantinResult pantin_actor_face(PantinActor *actor, const PantinCharacter *character, const double point[2], PantinContext *context);
typedef int32_t PantinDirection; enum {PANTIN_FORWARD = 0, PANTIN_DOWN_FORWARD = 1, PANTIN_DOWN = 2, PANTIN_DOWN_BACK = 3, PANTIN_BACK = 4, PANTIN_UP_BACK = 5, PANTIN_UP = 6, PANTIN_UP_FORWARD = 7};
typedef struct PantinCommandInfo { const char *name; PantinSpan steps; int32_t within; } PantinCommandInfo;
const PantinCommandInfo *pantin_character_command(const PantinCharacter *character, int32_t index);
typedef struct PantinCommandStepInfo { const char *name; int32_t direction; } PantinCommandStepInfo;
const PantinCommandStepInfo *pantin_character_command_step(const PantinCharacter *character, int32_t index);
typedef struct PantinVariableInfo { const char *name; double value; } PantinVariableInfo;
const PantinVariableInfo *pantin_character_variable(const PantinCharacter *character, int32_t variable);
int32_t pantin_find_variable(const PantinCharacter *character, const char *name);
double pantin_actor_variable(const PantinActor *actor, const PantinCharacter *character, int32_t variable);
PantinResult pantin_actor_set_variable(PantinActor *actor, const PantinCharacter *character, int32_t variable, double value);
typedef struct PantinVariableChangeInfo { int32_t variable; int32_t adds; double value; } PantinVariableChangeInfo;
const PantinVariableChangeInfo *pantin_character_variable_change(const PantinCharacter *character, int32_t index);
typedef struct PantinBranchRules { int32_t lifted; int32_t held_for; PantinSpan conditions; } PantinBranchRules;
const PantinBranchRules *pantin_character_branch_rules(const PantinCharacter *character, int32_t index);
typedef int32_t PantinConditionKind; enum {PANTIN_CONDITION_GROUNDED = 0, PANTIN_CONDITION_AIRBORNE = 1, PANTIN_CONDITION_AT_LEAST = 2, PANTIN_CONDITION_AT_MOST = 3, PANTIN_CONDITION_DOWN = 4};
typedef struct PantinConditionInfo { const char *name; int32_t kind; int32_t variable; int32_t direction; double value; } PantinConditionInfo;
const PantinConditionInfo *pantin_character_condition(const PantinCharacter *character, int32_t index);
const PantinConditionInfo *pantin_actor_unmet(const PantinActor *actor, const PantinCharacter *character, const char *input);
typedef struct PantinHit { const PantinBoxInfo *box; double damage; double away[2]; double position[3]; int32_t index; int32_t blocked; } PantinHit;
bool pantin_actor_strike(PantinActor *actor, const PantinCharacter *character, PantinActor *victim, const PantinCharacter *victim_character, uint16_t victim_number, PantinHit *hit, PantinContext *context, PantinContext *victim_context);
bool pantin_actor_test_hit(const PantinActor *actor, const PantinCharacter *character, const PantinActor *victim, const PantinCharacter *victim_character, const PantinBox *bounds, PantinHit *hit);
bool pantin_actor_mark_struck(PantinActor *actor, const PantinCharacter *character, uint16_t victim_number);
PantinResult pantin_actor_take_hit(PantinActor *actor, const PantinCharacter *character, const PantinHit *hit, PantinContext *context);
PantinResult pantin_actor_deal_hit(PantinActor *actor, const PantinCharacter *character, const PantinHit *hit, PantinContext *context);
PantinTicks pantin_actor_stop_left(const PantinActor *actor, const PantinCharacter *character);
PantinTicks pantin_actor_stun_left(const PantinActor *actor, const PantinCharacter *character);
uint32_t pantin_actor_flash(const PantinActor *actor, const PantinCharacter *character);
size_t pantin_actors_flashes(const PantinActor *actors, size_t stride, size_t count, const uint32_t *order, const PantinCharacter *character, uint32_t *colours, size_t capacity);
int32_t pantin_event_effect(const PantinCharacter *character, const PantinEvent *event);
PantinResult pantin_actor_spawn(PantinActor *actor, size_t size, const PantinCharacter *character, const PantinActor *parent, int32_t action, const double position[3], PantinContext *context);
bool pantin_actor_spent(const PantinActor *actor, const PantinCharacter *character);
typedef uint64_t PantinId;
typedef int32_t PantinChangeKind; enum {PANTIN_CHANGE_MOVE_TO = 0, PANTIN_CHANGE_MOVE_BY = 1, PANTIN_CHANGE_PLAY = 2, PANTIN_CHANGE_REQUEST = 3, PANTIN_CHANGE_START = 4, PANTIN_CHANGE_STEER = 5, PANTIN_CHANGE_GO_TO = 6, PANTIN_CHANGE_DAMAGE = 7, PANTIN_CHANGE_DIE = 8, PANTIN_CHANGE_RESPAWN = 9, PANTIN_CHANGE_TIMER = 10, PANTIN_CHANGE_SIGNAL = 11, PANTIN_CHANGE_PICK_UP = 12, PANTIN_CHANGE_BE_PICKED_UP = 13, PANTIN_CHANGE_PUT_DOWN = 14, PANTIN_CHANGE_DROP = 15, PANTIN_CHANGE_REMOVE = 16, PANTIN_CHANGE_ADD = 17, PANTIN_CHANGE_GAME = 18};
typedef struct PantinChange { int32_t kind; int32_t code; PantinId target; PantinId source; PantinId other; double centre[2], radius; double vector[3]; double value; PantinTicks ticks; const char *name; uint32_t colour; } PantinChange;
typedef int32_t PantinReportKind; enum {PANTIN_REPORT_EVENT = 0, PANTIN_REPORT_CONTACT = 1, PANTIN_REPORT_DAMAGE = 2, PANTIN_REPORT_DIED = 3, PANTIN_REPORT_RESPAWNED = 4, PANTIN_REPORT_ARRIVED = 5, PANTIN_REPORT_STATE = 6, PANTIN_REPORT_SIGNAL = 7, PANTIN_REPORT_PICKED_UP = 8, PANTIN_REPORT_RELEASED = 9, PANTIN_REPORT_ADDED = 10, PANTIN_REPORT_REMOVED = 11, PANTIN_REPORT_GAME = 12, PANTIN_REPORT_BLOCKED = 13};
typedef struct PantinReport { int32_t kind; int32_t code; PantinTicks tick; PantinId object, other; double position[3]; double value; const char *name; const PantinEventInfo *info; uint32_t colour; } PantinReport;
typedef struct PantinWorld PantinWorld;
typedef struct PantinTurn PantinTurn;
typedef struct PantinPathQuery { PantinId object; double from[2], to[2]; double radius; int32_t realm, region; } PantinPathQuery;
typedef void PantinTask(uint32_t first, uint32_t end, void *task_data);
typedef struct PantinWorldDef { uint32_t size; uint32_t capacity; uint32_t actor_size; uint32_t changes_per_object; uint32_t report_capacity; int32_t step; double cell_size; double gravity; uint64_t seed; void (*run_tasks)(PantinTask *task, uint32_t count, void *task_data, void *user); uint32_t (*find_path)(const PantinWorld *world, const PantinPathQuery *query, double *points, uint32_t capacity, void *user); void (*think)(const PantinWorld *world, PantinId object, PantinTurn *turn, void *user); const char *(*clip)(PantinId object, const double from[3], double to[3], void *user); void *user; PantinAllocator allocator; } PantinWorldDef;
void pantin_world_defaults(PantinWorldDef *def, size_t size);
PantinWorld *pantin_world_new(const PantinWorldDef *def);
void pantin_world_free(PantinWorld *world);
typedef struct PantinArea { double left, top, right, bottom; int32_t region; } PantinArea;
PantinResult pantin_world_set_active_areas(PantinWorld *world, const PantinArea *areas, uint32_t count);
PantinResult pantin_world_set_level(PantinWorld *world, const PantinLevel *level);
typedef int32_t PantinObjectFlag; enum {PANTIN_OBJECT_SOLID = 1, PANTIN_OBJECT_ATTACKABLE = 2, PANTIN_OBJECT_FIXED = 4, PANTIN_OBJECT_PORTABLE = 8, PANTIN_OBJECT_BRAIN = 16, PANTIN_OBJECT_THINKS = 32};
typedef struct PantinObjectDef { uint32_t size; uint32_t flags; const PantinCharacter *character; double position[3]; double direction; double radius; double width, height; double health; double bounce; double speed; double damage; PantinTicks lifetime; PantinTicks respawn; uint64_t tag; uint32_t colour; int32_t realm; int32_t region; int32_t team; } PantinObjectDef;
void pantin_object_defaults(PantinObjectDef *def, size_t size);
PantinId pantin_world_add(PantinWorld *world, const PantinObjectDef *def, PantinError *error);
PantinResult pantin_world_define(PantinWorld *world, const char *name, const PantinObjectDef *def, PantinError *error);
PantinResult pantin_world_rebind(PantinWorld *world, const PantinCharacter *old_character, const PantinCharacter *character, PantinError *error);
PantinResult pantin_world_go_to(PantinWorld *world, PantinId id, double x, double y);
PantinResult pantin_world_follow(PantinWorld *world, PantinId id, const double *points, uint32_t count, bool loop);
PantinResult pantin_world_halt(PantinWorld *world, PantinId id);
PantinResult pantin_world_ask_for(PantinWorld *world, PantinId id, int32_t action);
PantinResult pantin_world_set_target(PantinWorld *world, PantinId id, PantinId target);
typedef int32_t PantinOverflow; enum {PANTIN_OVERFLOW_OBJECTS = 1, PANTIN_OVERFLOW_CHANGES = 2, PANTIN_OVERFLOW_REPORTS = 4};
uint32_t pantin_world_step(PantinWorld *world);
PantinResult pantin_world_apply(PantinWorld *world, const PantinChange *change);
PantinResult pantin_turn_change(PantinTurn *turn, const PantinChange *change);
size_t pantin_world_take_reports(PantinWorld *world, PantinReport *reports, size_t capacity);
PantinActor *pantin_world_control(PantinWorld *world, PantinId id, PantinContext **context);
size_t pantin_world_save(const PantinWorld *world, void *bytes, size_t capacity);
PantinResult pantin_world_restore(PantinWorld *world, const void *bytes, size_t size, PantinError *error);
typedef int32_t PantinTier; enum {PANTIN_TIER_ASLEEP = 0, PANTIN_TIER_WATCHING = 1, PANTIN_TIER_AVOIDING = 2, PANTIN_TIER_CONTACT = 3};
typedef int32_t PantinLife; enum {PANTIN_ALIVE = 0, PANTIN_DEAD = 1, PANTIN_AWAY = 2};
typedef struct PantinObjectInfo { uint32_t size; uint32_t flags; const PantinCharacter *character; const PantinActor *actor; double position[3]; double radius, width, height; double health, full_health; PantinId target, carrier, load; uint64_t tag; const char *state_name; int32_t state; int32_t tier; int32_t life; int32_t directed; int32_t realm, region, team; uint32_t colour; } PantinObjectInfo;
PantinTicks pantin_world_time(const PantinWorld *world);
PantinId pantin_world_next(const PantinWorld *world, PantinId after);
bool pantin_world_object(const PantinWorld *world, PantinId id, PantinObjectInfo *info, size_t size);
size_t pantin_world_find(const PantinWorld *world, int32_t region, double x, double y, double radius, PantinId *ids, size_t capacity);
size_t pantin_world_route(PantinWorld *world, PantinId id, double *points, size_t capacity);
]])
local CONSTANTS = {
    VERSION = 10100,
    NONE = -1,
    TICKS_PER_SECOND = 90000,
    TICKS_PER_MS = 90,
    MAX_DURATION = 324000000,
    MAX_UPDATE = 54432000000,
    UNSET = -1.0,
    NOBODY = 0,
    MAX_AREAS = 64,
    EVERY_REALM = -1,
}
local ENUMS = {
    Result = { ["ok"] = 0, ["waiting"] = 1, ["refused"] = 2, ["deferred"] = 3, ["error-argument"] = -1, ["error-memory"] = -2, ["error-format"] = -3, ["error-version"] = -4, ["error-truncated"] = -5, ["error-corrupt"] = -6, ["error-busy"] = -7 },
    Perspective = { ["side-view"] = 0, ["top-down"] = 1, ["isometric"] = 2 },
    KeyKind = { ["text"] = 0, ["number"] = 1, ["boolean"] = 2, ["json"] = 3 },
    BranchKind = { ["action"] = 0, ["group"] = 1, ["any"] = 2 },
    StepKind = { ["play"] = 0, ["turn"] = 1, ["face"] = 2, ["event"] = 3, ["tween"] = 4, ["activity"] = 5, ["nothing"] = 6 },
    BoxKind = { ["hurt"] = 0, ["hit"] = 1, ["other"] = 2, ["guard"] = 3 },
    Curve = { ["slide"] = 0, ["accelerate"] = 1, ["decelerate"] = 2, ["sine"] = 3 },
    Contact = { ["ground"] = 1, ["ceiling"] = 2, ["wall"] = 4 },
    EventKind = { ["named"] = 0, ["action-started"] = 1, ["action-finished"] = 2, ["action-interrupted"] = 3, ["activity-done"] = 4, ["activity-cancelled"] = 5, ["tween-done"] = 6, ["request-taken"] = 7, ["request-expired"] = 8, ["contact"] = 9 },
    MoveKind = { ["own"] = 0, ["game"] = 1, ["probe"] = 2 },
    Setting = { ["vary-speed"] = 0, ["speed"] = 1, ["min-speed"] = 2, ["max-speed"] = 3, ["moves-ortho"] = 4 },
    Mismatch = { ["name"] = 1, ["action"] = 2, ["activity"] = 4, ["input"] = 8, ["outfit"] = 16, ["layer"] = 32, ["part"] = 64, ["variable"] = 128 },
    Property = { ["alpha"] = 0, ["scale"] = 1, ["rotation"] = 2, ["red"] = 3, ["green"] = 4, ["blue"] = 5, ["x"] = 6, ["y"] = 7 },
    Direction = { ["forward"] = 0, ["down-forward"] = 1, ["down"] = 2, ["down-back"] = 3, ["back"] = 4, ["up-back"] = 5, ["up"] = 6, ["up-forward"] = 7 },
    ConditionKind = { ["grounded"] = 0, ["airborne"] = 1, ["at-least"] = 2, ["at-most"] = 3, ["down"] = 4 },
    ChangeKind = { ["move-to"] = 0, ["move-by"] = 1, ["play"] = 2, ["request"] = 3, ["start"] = 4, ["steer"] = 5, ["go-to"] = 6, ["damage"] = 7, ["die"] = 8, ["respawn"] = 9, ["timer"] = 10, ["signal"] = 11, ["pick-up"] = 12, ["be-picked-up"] = 13, ["put-down"] = 14, ["drop"] = 15, ["remove"] = 16, ["add"] = 17, ["game"] = 18 },
    ReportKind = { ["event"] = 0, ["contact"] = 1, ["damage"] = 2, ["died"] = 3, ["respawned"] = 4, ["arrived"] = 5, ["state"] = 6, ["signal"] = 7, ["picked-up"] = 8, ["released"] = 9, ["added"] = 10, ["removed"] = 11, ["game"] = 12, ["blocked"] = 13 },
    ObjectFlag = { ["solid"] = 1, ["attackable"] = 2, ["fixed"] = 4, ["portable"] = 8, ["brain"] = 16, ["thinks"] = 32 },
    Overflow = { ["objects"] = 1, ["changes"] = 2, ["reports"] = 4 },
    Tier = { ["asleep"] = 0, ["watching"] = 1, ["avoiding"] = 2, ["contact"] = 3 },
    Life = { ["alive"] = 0, ["dead"] = 1, ["away"] = 2 },
}
-- End of the generated part.

local lib = ffi.load(os.getenv("PANTIN_LIBRARY") or (ffi.os == "Windows" and "libpantin-1" or "libpantin.so.1"))

--- `lib` has every C function, and `constants` every number, for what the objects do in another way.
local pantin = { lib = lib, constants = CONSTANTS }
local Character, Actor, Crowd, World = {}, {}, {}, {}
for _, class in ipairs({ Character, Actor, Crowd, World }) do class.__index = class end

-- Between C and Lua

local function text(pointer) return pointer ~= nil and ffi.string(pointer) or nil end
local function camel(name) return (name:gsub("[_-](.)", string.upper)) end
local function snake(name) return (name:gsub("%u", "_%0"):lower()) end
local function ticks(seconds) return lib.pantin_ticks_from_ms(seconds * 1000) end
local function in_seconds(count) return tonumber(count) / CONSTANTS.TICKS_PER_SECOND end
local function point(x, y, z) return ffi.new("double[3]", x or 0, y or 0, z or 0) end

local function found(index, kind, name)
    if not index or index < 0 then error(("there is no %s %s"):format(kind, name), 3) end
    return index
end

local function number_of(enum, word) return found(ENUMS[enum][snake(word):gsub("_", "-")], enum:lower(), word) end

local function word_of(enum, number)
    for word, value in pairs(ENUMS[enum]) do
        if value == number then return word end
    end
end

-- Bits as a set of words, and back.
local function set_of(enum, bits)
    local set = {}
    for word, value in pairs(ENUMS[enum]) do set[word] = bit.band(bits, value) ~= 0 or nil end
    return set
end

local function bits_of(enum, set)
    local bits = 0
    for word, on in pairs(set) do bits = bits + (on and number_of(enum, word) or 0) end
    return bits
end

-- The user's own keys, as a table. A list, an object or null comes as JSON text.
local function read_keys(keys)
    local values = {}
    for i = 0, keys.count - 1 do
        local key = keys.at[i]
        local value = key.kind == ENUMS.KeyKind.number and key.number or ffi.string(key.text)
        if key.kind == ENUMS.KeyKind.boolean then value = key.number ~= 0 end
        values[ffi.string(key.name)] = value
    end
    return values
end

-- Raises a bad call as an error. Gives whether the call took effect at once.
local function check(result)
    if result < 0 then error(ffi.string(lib.pantin_result_text(result)), 3) end
    return result == 0
end

-- Calls a function whose last parameter is a PantinError, and raises that if it is set.
local function explained(name, ...)
    local arguments, count, failure = { ... }, select("#", ...) + 1, ffi.new("PantinError")
    arguments[count] = failure
    local result = lib[name](unpack(arguments, 1, count))
    if failure.code < 0 then error(ffi.string(failure.message), 3) end
    return result
end
jit.off(explained)

-- Sets the fields of a struct from a table whose keys are in camel case.
local function fill(struct, fields)
    for name, value in pairs(fields) do struct[snake(name)] = value end
    return struct
end

-- A PantinLevel, and the solids that must be kept with it, in `room` if they fit it exactly.
local function make_level(level, room)
    local given = level.solids or {}
    local solids = room and ffi.sizeof(room) == ffi.sizeof("PantinSolid[?]", #given) and room or ffi.new("PantinSolid[?]", #given)
    for i, solid in ipairs(given) do
        solids[i - 1] = { solid.left, solid.right, solid.bottom or solid.top, solid.top, solid.oneWay and 1 or 0 }
    end
    return ffi.new("PantinLevel", solids, #given, level.floor and 1 or 0, level.floor or 0), solids
end

-- Crowds and worlds, by the number in their `user`. LuaJIT has room for few callbacks, so all of them share these.
local owners, owner_count = setmetatable({}, { __mode = "v" }), 0

local function register(owner)
    owner_count = owner_count + 1
    owners[owner_count] = owner
    return ffi.cast("void *", owner_count)
end

-- Nothing may be raised through the library, so an error waits for the call to end.
local function guarded(user, handler, ...)
    local owner = owners[tonumber(ffi.cast("uintptr_t", user))]
    local before = owner.busy
    owner.busy = true
    local fine, result = pcall(handler, owner, ...)
    owner.busy = before
    if fine then return result end
    owner.failure = owner.failure or result
end

local function rethrow(owner)
    local failure = not owner.busy and owner.failure
    if not failure then return end
    owner.failure = nil
    error(failure, 0)
end

-- Arithmetic that gives the same bits on every machine. Angles are degrees.

pantin.version, pantin.sin, pantin.cos, pantin.angle = lib.pantin_version, lib.pantin_sin, lib.pantin_cos, lib.pantin_angle

function pantin.curve(curve, share) return lib.pantin_curve(number_of("Curve", curve), share) end

--- Gives a function that gives the next number from 0 up to 1.
function pantin.random(seed)
    local state = ffi.new("uint64_t[1]", seed)
    return function() return lib.pantin_random(state) end
end

--- Stops a box at what it meets, between two { x, y, z }. Gives x, y and z, and the set of what it touches.
function pantin.clipLevel(level, width, height, from, to)
    local kept, at = { make_level(level) }, point(unpack(to))
    local bits = lib.pantin_level_clip(kept[1], width, height, point(unpack(from)), at)
    return at[0], at[1], at[2], kept[2] and set_of("Contact", bits)
end

-- Characters

local function read(path)
    local file = assert(io.open(path, "rb"))
    local bytes = file:read("*a")
    file:close()
    return bytes
end

--- Loads a .pchar, from inside the game or else from the disk. The pages beside it are loaded as they are needed.
function pantin.load(path)
    local read_file = love and love.filesystem.getInfo(path) and love.filesystem.read or read
    local bytes, failure = assert(read_file(path)), ffi.new("PantinError")
    local handle = lib.pantin_character_load(bytes, #bytes, failure)
    if handle == nil then error(path .. ": " .. ffi.string(failure.message), 2) end

    local info = lib.pantin_character_info(handle)
    local self = setmetatable({ handle = ffi.gc(handle, lib.pantin_character_free), info = info, pages = {} }, Character)
    setmetatable(self.pages, { __index = function(pages, number)
        local page = lib.pantin_character_page(handle, number)
        if page == nil then return nil end
        local name = path:gsub("[^/\\]*$", "", 1) .. ffi.string(page.file)
        local pixels = love.image.newImageData(love.filesystem.newFileData(assert(read_file(name)), name))
        lib.pantin_page_recolour(page, ffi.cast("uint8_t *", pixels:getPointer()), pixels:getSize() / 4)
        pages[number] = love.graphics.newImage(pixels)
        pages[number]:setFilter("nearest")
        return pages[number]
    end })
    self.quads = ffi.new("PantinQuad[?]", info.layer_count + 1)
    return self
end

--- What the C function pantin_character_WHAT gives, for indices counted from 0: a text, a number, or a struct that lasts
--- as long as the character. A bad index gives nil, or for a number what C gives.
function Character:inspect(what, ...)
    local value = lib["pantin_character_" .. snake(what)](self.handle, ...)
    if value == nil then return nil end
    return ffi.istype("const char *", value) and ffi.string(value) or value
end

local function name_of(info) return info and ffi.string(info.name) end

--- The names of each "action", "activity", "layer", "outfit" or "variable"; or, given indices, "part" or "palette".
function Character:names(what, ...)
    local names, indices = {}, { ... }
    local last = #indices + 1
    repeat
        indices[last] = #names
        names[#names + 1] = name_of(self:inspect(what, unpack(indices)))
    until #names == indices[last]
    return names
end

--- The name of an action, counted from 0, or nil.
function Character:actionName(index) return name_of(self:inspect("action", index)) end

--- Whether that is the name of an action, or of an input that something listens for.
function Character:hasInput(name)
    for i = 0, self.info.input_count - 1 do
        if self:inspect("input", i) == name then return true end
    end
    return false
end

function Character:stickAngle(x, y) return lib.pantin_stick_angle(self.info.perspective, x, y) end

function Character:project(x, y, z)
    local screen = ffi.new("double[2]")
    lib.pantin_project(self.info.perspective, ffi.new("double[3]", x, y, z), screen)
    return screen[0], screen[1]
end

function Character:unproject(x, y, z)
    local at = point()
    lib.pantin_unproject(self.info.perspective, point(x, y), z or 0, at)
    return at[0], at[1], at[2]
end

--- The set of what a saved actor names and this character lacks.
function Character:checkSave(saved) return set_of("Mismatch", explained("pantin_check_save", self.handle, saved, #saved)) end

-- Crowds: actors side by side in memory, with one context. An actor alone is a crowd of one.

local function actor_at(crowd, pointer) return crowd[tonumber(ffi.cast("char *", pointer) - crowd.memory) / crowd.size + 1] end

local function hear(crowd, pointer, event)
    local actor, named = actor_at(crowd, pointer), event.kind == ENUMS.EventKind.named
    if not named and not actor.onAnyEvent and crowd.started then return end
    local heard = { kind = word_of("EventKind", event.kind), name = text(event.name), time = in_seconds(event.tick), actor = actor,
                    x = event.anchor[0], y = event.anchor[1], z = event.anchor[2] }
    if named then
        heard.sound, heard.text, heard.spawn = text(event.info.sound), text(event.info.text), text(event.info.spawn)
        heard.number, heard.custom = event.info.number, read_keys(event.info.keys)
        heard.effect = crowd.character:actionName(lib.pantin_event_effect(crowd.character.handle, event))
    end
    crowd.heard[#crowd.heard + 1] = heard
end

local function clip(crowd, pointer, from, to)
    local actor = actor_at(crowd, pointer)
    if crowd.clip then crowd.clip(actor, from, to, word_of("MoveKind", lib.pantin_move_kind(crowd.context))) end
    if crowd.floor and lib.pantin_clip_floor(crowd.floor, from, to) then actor:collide("ground") end
end

local on_event = ffi.cast("void (*)(PantinContext *, PantinActor *, const PantinEvent *)",
                          function(context, ...) guarded(context.user, hear, ...) end)
local on_clip = ffi.cast("void (*)(PantinContext *, PantinActor *, const double *, double *)",
                         function(context, ...) guarded(context.user, clip, ...) end)

local actor_count = 0

local function new_actor(fields)
    actor_count = (actor_count + 1) % 65536
    fields.number = actor_count
    return setmetatable(fields, Actor)
end

--- A list of `count` actors that share a level, to update and draw in one call. onEvent is as for newActor.
function Character:newCrowd(count, onEvent)
    local size = tonumber(lib.pantin_actor_size(self.handle))
    local crowd = setmetatable({ character = self, size = size, heard = {}, done = 0, context = ffi.new("PantinContext"),
                                 words = ffi.new("uint64_t[?]", count * size / 8) }, Crowd)
    crowd.memory = ffi.cast("char *", crowd.words)
    crowd.first = ffi.cast("PantinActor *", crowd.memory)
    lib.pantin_context_defaults(crowd.context, ffi.sizeof("PantinContext"))
    crowd.context.listener, crowd.context.user = on_event, register(crowd)
    for i = 1, count do
        crowd[i] = new_actor({ character = self, crowd = crowd, context = crowd.context, onEvent = onEvent,
                               handle = ffi.cast("PantinActor *", crowd.memory + (i - 1) * size) })
        check(lib.pantin_actor_init(crowd[i].handle, size, self.handle, crowd.context))
    end
    crowd.started = true
    return crowd
end
jit.off(Character.newCrowd) -- Compiled code must not lead to a callback.

--- onEvent(name, x, y, z, custom, effect, actor) hears the events that the artist named. `effect` is for Actor:spawn, if
--- the event spawns an action. Set `onAnyEvent` on the actor to hear every kind, as a table. Those of the first frame
--- come with the first update or order.
function Character:newActor(onEvent) return self:newCrowd(1, onEvent)[1] end

-- Passes on the events, once a call is over.
function Crowd:finish(result)
    if not self.busy and #self.heard > 0 then
        while self.done < #self.heard do
            self.done = self.done + 1
            local event = self.heard[self.done]
            local actor = event.actor
            if actor.onAnyEvent then actor.onAnyEvent(event) end
            if actor.onEvent and event.kind == "named" then
                actor.onEvent(event.name, event.x, event.y, event.z, event.custom, event.effect, actor)
            end
        end
        self.heard, self.done = {}, 0
    end
    rethrow(self)
    return check(result)
end

function Crowd:update(seconds)
    self:finish(lib.pantin_actors_update(self.first, self.size, #self, self.character.handle, ticks(seconds), self.context))
end
jit.off(Crowd.update)

--- Gives an array of PantinQuad, their count, and an array of their flashes, all until the next call.
--- `order` lists the actors to draw, back to front; by default all.
function Crowd:quads(order)
    local count, indices, character = #(order or self), order and ffi.new("uint32_t[?]", #order), self.character.handle
    for i, index in ipairs(order or {}) do indices[i - 1] = found(self[index] and index, "actor", index) - 1 end
    local most = count * self.character.info.layer_count
    if not self.room or self.room < most then
        self.room, self.list, self.flashes = most, ffi.new("PantinQuad[?]", most), ffi.new("uint32_t[?]", most)
    end
    lib.pantin_actors_flashes(self.first, self.size, count, indices, character, self.flashes, most)
    return self.list, tonumber(lib.pantin_actors_draw(self.first, self.size, count, indices, character, self.list, most)), self.flashes
end

--- Any descent stops at that height, and raises the collision "ground". nil takes the floor away.
function Crowd:setFloor(height)
    self.floor = tonumber(height)
    self:setClip(self.clip)
end

--- handler(actor, from, to, kind) sees each move, with x, y and z at [0] to [2]. It may change `to` and call `collide`.
function Crowd:setClip(handler)
    self.clip = handler
    self.context.clip = (handler or self.floor) and on_clip or nil
end

--- { floor = 0, solids = { { left = 40, right = 120, top = 48, bottom = 40, oneWay = false } } }, or nil. It takes a copy.
function Crowd:setLevel(level)
    assert(not self.busy, "the level cannot change while a move is being clipped")
    self.level, self.native_level, self.solids = level, make_level(level or {})
    self.context.level = level and self.native_level
end

-- Actors

for _, name in ipairs({ "setFloor", "setClip", "setLevel" }) do
    Actor[name] = function(self, value) Crowd[name](assert(self.crowd, "a world does this for all its actors"), value) end
end

-- A world's actor moves in memory from step to step, so it is looked up for each call.
local function locate(actor, to_change)
    if actor.world then actor.world:locate(actor, to_change) end
    return actor.handle, actor.character.handle
end

local function ask(actor, name, ...)
    local handle, character = locate(actor)
    return lib["pantin_actor_" .. name](handle, character, ...)
end

local function change(actor, name, ...)
    local handle, character = locate(actor, true)
    return lib["pantin_actor_" .. name](handle, character, ...)
end

local function set(actor, name, ...) return check(change(actor, name, ...)) end
local function finish(actor, result) return (actor.crowd or actor.world):finish(result) end

-- Makes a call that takes a context.
local function order(actor, name, ...)
    local handle, character = locate(actor, true)
    local arguments, count = { ... }, select("#", ...) + 1
    arguments[count] = actor.context
    return finish(actor, lib["pantin_actor_" .. name](handle, character, unpack(arguments, 1, count)))
end
jit.off(order)

local function define(names, make)
    for _, name in ipairs(names) do Actor[camel(name)] = function(self, ...) return make(self, name, ...) end end
end

-- These are as in C. An order or a change gives whether it took effect at once.
define({ "stick", "steer", "request", "press", "lift", "hold", "release", "rest", "cancel", "collide", "land_hit", "move" }, order)
define({ "set_position", "set_velocity", "set_heading", "set_region", "tint_item", "randomise" }, set)
define({ "frame", "facing", "direction", "heading", "wanted_heading", "region", "starts", "step", "grounded", "spent", "flash" }, ask)
define({ "waiting", "held" }, function(self, name) return text(ask(self, name)) end)
define({ "time", "frame_left", "stop_left", "stun_left", "opens_in" }, function(self, name, ...)
    local count = ask(self, name, ...)
    return count >= 0 and in_seconds(count) or nil
end)
define({ "position", "velocity" }, function(self, name)
    local at = point()
    ask(self, name, at)
    return at[0], at[1], at[2]
end)

-- The index of a name.
local function find(actor, kind, name) return found(lib["pantin_find_" .. kind](select(2, locate(actor)), name), kind, name) end

define({ "set_tint", "match_palettes" }, function(self, name, layer, ...) set(self, name, find(self, "layer", layer), ...) end)
define({ "tint", "is_hidden" }, function(self, name, layer) return ask(self, name, find(self, "layer", layer)) end)

--- At most a week.
function Actor:update(seconds) order(self, "update", ticks(seconds)) end
function Actor:play(name) order(self, "play", find(self, "action", name)) end
function Actor:start(name) order(self, "start", find(self, "activity", name)) end
function Actor:seek(action, frame, facing) set(self, "seek", find(self, "action", action), frame or 0, facing or -1) end
function Actor:speed(action) return ask(self, "speed", find(self, "action", action)) end
function Actor:variable(name) return ask(self, "variable", find(self, "variable", name)) end
function Actor:setVariable(name, value) set(self, "set_variable", find(self, "variable", name), value) end

local function named(actor, what, index) return name_of(actor.character:inspect(what, index)) end
function Actor:action() return named(self, "action", ask(self, "action")) end
function Actor:activity() return named(self, "activity", ask(self, "activity")) end
function Actor:wouldStart(input) return named(self, "action", ask(self, "would_start", input)) end

--- What the condition that refuses a request is about, such as a variable or "grounded"; or nil.
function Actor:unmet(input)
    local condition = ask(self, "unmet", input)
    return condition ~= nil and name_of(condition) or nil
end

--- The seconds of hit stop that are left, and of the stun that follows it.
function Actor:recovery() return self:stopLeft(), self:stunLeft() end

--- "varySpeed", "speed", "minSpeed", "maxSpeed" or "movesOrtho". nil is no value.
function Actor:set(setting, value) set(self, "set", number_of("Setting", setting), value == nil and CONSTANTS.UNSET or value) end

function Actor:get(setting)
    local value = ask(self, "get", number_of("Setting", setting))
    return value ~= CONSTANTS.UNSET and value or nil
end

function Actor:property(name) return ask(self, "property", number_of("Property", name)) end
function Actor:setProperty(name, value) set(self, "set_property", number_of("Property", name), value) end
function Actor:pauseTween(name, paused) return set(self, "pause_tween", number_of("Property", name), paused ~= false) end

function Actor:tween(name, to, seconds, curve)
    set(self, "tween", number_of("Property", name), to, ticks(seconds), number_of("Curve", curve or "slide"))
end

--- For a game with physics of its own: where its body stopped, and which of `ground`, `ceiling` and `wall` it touches.
function Actor:reportContacts(x, y, z, contacts) order(self, "report_contacts", x, y, z, bits_of("Contact", contacts)) end

--- Keeps facing a point; pass it every update. With no point, it stops.
function Actor:face(x, y) order(self, "face", x and point(x, y)) end

--- Where an anchor of the pose is in the world, or nil.
function Actor:anchor(name)
    local at = point()
    if ask(self, "anchor", name, at) then return at[0], at[1], at[2] end
end

--- The boxes of the pose, in the world.
function Actor:boxes()
    local count = tonumber(ask(self, "boxes", nil, 0))
    local room, boxes = ffi.new("PantinBox[?]", count), {}
    for i = 1, tonumber(ask(self, "boxes", room, count)) do
        local box, info = room[i - 1], room[i - 1].info
        boxes[i] = { name = name_of(info), kind = word_of("BoxKind", info.kind), damage = info.damage, custom = read_keys(info.keys),
                     left = box.left, right = box.right, y = box.y, bottom = box.bottom, top = box.top }
    end
    return boxes
end

-- Dressing. Tints are 0xRRGGBB.

function Actor:setOutfit(name) set(self, "set_outfit", find(self, "outfit", name)) end

--- Puts on every part of an item, or with false takes it off.
function Actor:setItem(item, worn) set(self, "set_item", item, worn ~= false) end

local function worn_on(actor, layer_name)
    local layer = find(actor, "layer", layer_name)
    return layer, ask(actor, "part", layer)
end

--- Changes one layer. nil wears nothing.
function Actor:setPart(layer_name, name)
    local layer = find(self, "layer", layer_name)
    set(self, "set_part", layer, name and found(lib.pantin_find_part(self.character.handle, layer, name), "part", name) or -1)
end

--- Changes the palette of the part that one layer wears.
function Actor:setPalette(layer_name, name)
    local layer, part = worn_on(self, layer_name)
    local palette = lib.pantin_find_palette(self.character.handle, layer, part, name)
    found(change(self, "set_palette", layer, palette) == 0 and palette, "palette", name)
end

--- The name of the part, or of the palette, that a layer wears; or nil.
function Actor:part(layer) return name_of(self.character:inspect("part", worn_on(self, layer))) end

function Actor:palette(layer_name)
    local layer, part = worn_on(self, layer_name)
    return name_of(self.character:inspect("palette", layer, part, ask(self, "palette", layer)))
end

--- The numbers of the pages that it draws from as it is dressed now. Asking character.pages for one loads it.
function Actor:pages()
    local most = tonumber(ask(self, "pages", nil, 0))
    local room, pages = ffi.new("int32_t[?]", most), {}
    for i = 1, tonumber(ask(self, "pages", room, most)) do pages[i] = room[i - 1] end
    return pages
end

-- Hits

local function read_hit(hit)
    return { name = name_of(hit.box), damage = hit.damage, blocked = hit.blocked ~= 0, custom = read_keys(hit.box.keys),
             x = hit.position[0], y = hit.position[1], z = hit.position[2], raw = hit }
end

--- Tests its hit boxes against another actor, and deals the hit, once a swing. Gives the hit, or nil.
function Actor:strike(other)
    local hit, handle, character = ffi.new("PantinHit"), locate(self, true)
    local victim, victim_character = locate(other, true)
    local landed = lib.pantin_actor_strike(handle, character, victim, victim_character, other.number, hit, self.context, other.context)
    finish(other, 0)
    finish(self, 0)
    return landed and read_hit(hit) or nil
end
jit.off(Actor.strike)

--- The hit that would meet an actor, or with nil a thing that is only a box like those of `boxes`. It changes nothing.
function Actor:testHit(other, box)
    local hit, victim, victim_character = ffi.new("PantinHit"), nil, nil
    if other then victim, victim_character = locate(other) end
    local bounds = box and ffi.new("PantinBox", box.left, box.right, box.y or 0, box.bottom, box.top)
    return ask(self, "test_hit", victim, victim_character, bounds, hit) and read_hit(hit) or nil
end

--- Notes that the swing has struck an actor, or a number of your own. Gives false if it had already.
function Actor:markStruck(other) return change(self, "mark_struck", tonumber(other) or other.number) end
define({ "take_hit", "deal_hit" }, function(self, name, hit) order(self, name, hit.raw) end)

-- A new actor with this one's level and listeners.
local function successor(actor, character)
    local new, crowd = character:newActor(actor.onEvent), actor.crowd or {}
    new.onAnyEvent, new.crowd.heard, new.crowd.floor = actor.onAnyEvent, {}, crowd.floor
    new:setLevel(crowd.level)
    new:setClip(crowd.clip)
    return new
end

--- Makes a projectile or an effect, dressed and turned as this actor is, with its level and listeners.
function Actor:spawn(action, x, y, z)
    local index = find(self, "action", action)
    local effect = successor(self, self.character)
    check(lib.pantin_actor_spawn(effect.handle, effect.crowd.size, self.character.handle, self.handle, index, point(x, y, z), effect.context))
    return effect
end
jit.off(Actor.spawn)

-- Keeping

--- The actor for a saved game, as a string that every later version reads.
function Actor:save()
    local size = ask(self, "save", nil, 0)
    local bytes = ffi.new("char[?]", size)
    return ffi.string(bytes, ask(self, "save", bytes, size))
end

--- Gives the set of what did not match.
function Actor:restore(saved)
    local handle, character = locate(self, true)
    explained("pantin_actor_restore", handle, lib.pantin_actor_size(character), character, saved, #saved)
    return self.character:checkSave(saved)
end

--- Hot reload: a new actor of that character, which carries on from this one.
function Actor:rebind(character)
    local new = successor(self, character)
    check(lib.pantin_actor_rebind(new.handle, new.crowd.size, character.handle, locate(self)))
    return new
end

function Actor:belongs(character) return lib.pantin_actor_belongs(locate(self), character.handle) end

-- Worlds. Settings, objects, changes and reports have the fields of the C structs, in camel case, with words for enums,
-- sets for bits and times in ticks. An id is a number, and 0 is nobody.

local function intern(world, name)
    if name then world.names[name] = world.names[name] or ffi.new("char[?]", #name + 1, name) end
    return name and world.names[name]
end

local function make_change(world, fields)
    local made = ffi.new("PantinChange")
    for name, value in pairs(fields) do
        made[snake(name)] = name == "kind" and number_of("ChangeKind", value) or name == "name" and intern(world, value) or value
    end
    return made
end

local function think(world, id, turn)
    world.turn = turn
    world.handlers.think(tonumber(id), function(fields)
        check(lib.pantin_turn_change(world.busy and world.turn or nil, make_change(world, fields)))
    end)
end

local function find_path(world, query, room, capacity)
    local points = world.handlers.findPath(tonumber(query.object), query.from[0], query.from[1], query.to[0], query.to[1], query.radius) or {}
    local count = math.min(#points, capacity)
    for i = 1, count do room[2 * i - 2], room[2 * i - 1] = points[i][1], points[i][2] end
    return count
end

local function clip_in_world(world, id, from, to) return intern(world, world.handlers.clip(tonumber(id), from, to) or nil) end

local HANDLERS = {
    think = ffi.cast("void (*)(const PantinWorld *, PantinId, PantinTurn *, void *)",
                     function(_, id, turn, user) guarded(user, think, id, turn) end),
    findPath = ffi.cast("uint32_t (*)(const PantinWorld *, const PantinPathQuery *, double *, uint32_t, void *)",
                        function(_, query, room, capacity, user) return guarded(user, find_path, query, room, capacity) or 0 end),
    clip = ffi.cast("const char *(*)(PantinId, const double *, double *, void *)",
                    function(id, from, to, user) return (guarded(user, clip_in_world, id, from, to)) end),
}

--- Beside the settings, it takes think(id, change), findPath(id, x, y, toX, toY, radius), which gives a list of
--- { x, y }, and clip(id, from, to), which may change `to` and give a collision to raise.
function pantin.newWorld(settings)
    local world = setmetatable({ handlers = {}, characters = {}, names = {}, paths = {}, owed = 0 }, World)
    local def = ffi.new("PantinWorldDef")
    lib.pantin_world_defaults(def, ffi.sizeof(def))
    for name, value in pairs(settings or {}) do
        def[snake(name)], world.handlers[name] = HANDLERS[name] or value, HANDLERS[name] and value
    end
    def.user, world.ticks = register(world), def.step
    local handle = lib.pantin_world_new(def)
    if handle == nil then error("a setting of the world is out of range, or there is no memory", 2) end
    world.handle = ffi.gc(handle, lib.pantin_world_free)
    return world
end

local function address(pointer) return tonumber(ffi.cast("uintptr_t", pointer)) end

local function hold(world, character)
    world.characters[address(character.handle)] = character
    return character.handle
end

local function make_def(world, fields)
    local def = ffi.new("PantinObjectDef")
    lib.pantin_object_defaults(def, ffi.sizeof(def))
    for name, value in pairs(fields) do
        def[snake(name)] = name == "character" and hold(world, value) or name == "flags" and bits_of("ObjectFlag", value) or value
    end
    return def
end

function World:finish(result)
    rethrow(self)
    return check(result)
end

--- Adds an actor, or with no `character` a bare shape, and gives its id.
function World:add(fields) return tonumber(explained("pantin_world_add", self.handle, make_def(self, fields))) end

--- Says what an "add" change, or an event's spawn, makes for a name.
function World:define(name, fields) explained("pantin_world_define", self.handle, intern(self, name), make_def(self, fields)) end

--- Hot reload. Take the waiting reports first.
function World:rebind(old, character)
    explained("pantin_world_rebind", self.handle, old.handle, hold(self, character))
    if old ~= character then self.characters[address(old.handle)] = nil end
end

--- A list of { left =, top =, right =, bottom =, region = }, where actors watch for neighbours.
function World:setActiveAreas(areas)
    local room = ffi.new("PantinArea[?]", #areas)
    for i, area in ipairs(areas) do fill(room[i - 1], area) end
    check(lib.pantin_world_set_active_areas(self.handle, room, #areas))
end

function World:setLevel(level)
    local made, solids = make_level(level or {}, self.solids)
    check(lib.pantin_world_set_level(self.handle, level and made))
    self.solids = solids
end

function World:goTo(id, x, y) check(lib.pantin_world_go_to(self.handle, id, x, y)) end
function World:halt(id) check(lib.pantin_world_halt(self.handle, id)) end
function World:askFor(id, action) check(lib.pantin_world_ask_for(self.handle, id, find(self:actor(id), "action", action))) end
function World:setTarget(id, target) check(lib.pantin_world_set_target(self.handle, id, target or 0)) end
function World:time() return in_seconds(lib.pantin_world_time(self.handle)) end

--- `points` is a list of { x, y }.
function World:follow(id, points, loop)
    local room = ffi.new("double[?]", 2 * #points)
    for i, at in ipairs(points) do room[2 * i - 2], room[2 * i - 1] = at[1], at[2] end
    check(lib.pantin_world_follow(self.handle, id, room, #points, loop or false))
    for other in pairs(self.paths) do
        if not self:info(other) then self.paths[other] = nil end
    end
    self.paths[id] = room
end

--- Moves on by one step, and gives the set of what did not fit.
function World:step()
    local bits = lib.pantin_world_step(self.handle)
    rethrow(self)
    return set_of("Overflow", bits)
end
jit.off(World.step)

--- Takes as many steps as are due after this time.
function World:update(seconds)
    self.owed = self.owed + tonumber(ticks(seconds))
    while self.owed >= self.ticks do
        self.owed = self.owed - self.ticks
        self:step()
    end
end

--- Applies a change at once, between steps. Gives false if it was dropped.
function World:apply(fields) return self:finish(lib.pantin_world_apply(self.handle, make_change(self, fields))) end
jit.off(World.apply)

function World:takeReports()
    local report, reports = ffi.new("PantinReport"), {}
    while lib.pantin_world_take_reports(self.handle, report, 1) > 0 do
        local info = report.info ~= nil and report.info or nil
        reports[#reports + 1] = {
            kind = word_of("ReportKind", report.kind), code = report.code, tick = tonumber(report.tick), value = report.value,
            object = tonumber(report.object), other = tonumber(report.other), name = text(report.name), colour = report.colour,
            position = { report.position[0], report.position[1], report.position[2] }, info = info, custom = info and read_keys(info.keys),
        }
    end
    return reports
end

--- Every object, in the order in which changes are applied.
function World:ids()
    local ids, id = {}, lib.pantin_world_next(self.handle, 0)
    while id ~= 0 do ids[#ids + 1], id = tonumber(id), lib.pantin_world_next(self.handle, id) end
    return ids
end

function World:info(id)
    local info = ffi.new("PantinObjectInfo")
    return lib.pantin_world_object(self.handle, id, info, ffi.sizeof(info)) and info or nil
end

--- nil for a dead id.
function World:object(id)
    local info = self:info(id)
    if not info then return nil end
    local object = { flags = set_of("ObjectFlag", info.flags), character = self.characters[address(info.character)],
                     position = { info.position[0], info.position[1], info.position[2] }, stateName = text(info.state_name),
                     tier = word_of("Tier", info.tier), life = word_of("Life", info.life), directed = info.directed ~= 0 }
    for name in ("radius width height health full_health target carrier load tag state realm region team colour"):gmatch("%S+") do
        object[camel(name)] = tonumber(info[name])
    end
    return object
end

function World:locate(actor, to_change)
    local info, context = self:info(actor.id), ffi.new("PantinContext *[1]")
    actor.handle = info and (to_change and lib.pantin_world_control(self.handle, actor.id, context) or info.actor)
    if actor.handle == nil then error("that object has gone, has no actor, or is in the middle of a step", 0) end
    actor.character, actor.context = self.characters[address(info.character)], context[0]
end

--- An object's actor, for input, dressing and drawing. It may be kept for as long as the object is there.
function World:actor(id)
    local actor = new_actor({ world = self, id = id })
    self:locate(actor)
    return actor
end

--- The objects that reach into a circle.
function World:find(x, y, radius, region)
    local count = tonumber(lib.pantin_world_find(self.handle, region or 0, x, y, radius, nil, 0))
    local room, ids = ffi.new("PantinId[?]", count), {}
    for i = 1, tonumber(lib.pantin_world_find(self.handle, region or 0, x, y, radius, room, count)) do ids[i] = tonumber(room[i - 1]) end
    return ids
end

--- The { x, y } that an actor means to pass.
function World:route(id)
    local count = tonumber(lib.pantin_world_route(self.handle, id, nil, 0))
    local room, points = ffi.new("double[?]", 2 * count), {}
    for i = 1, tonumber(lib.pantin_world_route(self.handle, id, room, count)) do points[i] = { room[2 * i - 2], room[2 * i - 1] } end
    return points
end

--- A snapshot for rollback, which fits this world alone. It holds on to the paths and solids that it points to.
function World:save()
    local size = lib.pantin_world_save(self.handle, nil, 0)
    local snapshot = { bytes = ffi.new("char[?]", size), size = size, solids = self.solids, paths = {} }
    lib.pantin_world_save(self.handle, snapshot.bytes, size)
    for id, path in pairs(self.paths) do snapshot.paths[id] = path end
    return snapshot
end

function World:restore(snapshot)
    explained("pantin_world_restore", self.handle, snapshot.bytes, snapshot.size)
    self.solids, self.paths = snapshot.solids, {}
    for id, path in pairs(snapshot.paths) do self.paths[id] = path end
end

-- Drawing

--- Gives an array of PantinQuad, until the next call for this character, and their count.
function Actor:quads()
    locate(self)
    return self.character.quads, tonumber(ask(self, "draw", self.character.quads, self.character.info.layer_count))
end

-- Made when first needed.
local flash_shader, rectangle, transform
local FLASH_SOURCE = [[
uniform vec3 flash;
uniform float premultiplied;
vec4 effect(vec4 colour, Image page, vec2 at, vec2 screen) {
    vec4 pixel = Texel(page, at) * colour;
    float full = mix(1.0, pixel.a, premultiplied);
    return vec4(min(pixel.rgb + flash * full, vec3(full)), pixel.a);
}]]

local function use_flash(flash, premultiplied)
    flash_shader = flash_shader or love.graphics.newShader(FLASH_SOURCE)
    flash_shader:send("flash", { math.floor(flash / 65536) / 255, math.floor(flash / 256) % 256 / 255, flash % 256 / 255 })
    flash_shader:send("premultiplied", premultiplied and 1 or 0)
    love.graphics.setShader(flash_shader)
end

-- `flashes` is a colour, or an array of one for each quad.
local function draw(character, quads, count, flashes)
    local premultiplied, flash, shader = character.info.premultiplied ~= 0, 0, love.graphics.getShader()
    rectangle, transform = rectangle or love.graphics.newQuad(0, 0, 1, 1, 1, 1), transform or love.math.newTransform()
    love.graphics.push("all")
    love.graphics.setBlendMode("alpha", premultiplied and "premultiplied" or "alphamultiply")
    for i = 0, count - 1 do
        local quad, wanted = quads[i], type(flashes) == "number" and flashes or flashes[i]
        if wanted ~= flash and wanted == 0 then love.graphics.setShader(shader) end
        if wanted ~= flash and wanted ~= 0 then use_flash(wanted, premultiplied) end
        flash = wanted
        local page, width, height = character.pages[quad.page], quad.source_width, quad.source_height
        local level = (premultiplied and quad.alpha / 255 or 1) / 255
        rectangle:setViewport(quad.source_x, quad.source_y, width, height, page:getDimensions())
        transform:setMatrix(quad.ux / width, quad.vx / height, 0, quad.x, quad.uy / width, quad.vy / height, 0, quad.y,
                            0, 0, 1, 0, 0, 0, 0, 1)
        love.graphics.setColor(quad.red * level, quad.green * level, quad.blue * level, quad.alpha / 255)
        love.graphics.draw(page, rectangle, transform)
    end
    love.graphics.pop()
end

function Actor:draw()
    local quads, count = self:quads()
    draw(self.character, quads, count, self:flash())
end

function Crowd:draw(indices) draw(self.character, self:quads(indices)) end

return pantin
