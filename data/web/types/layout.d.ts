export namespace CONSTANTS {
    let VERSION: number;
    let NONE: number;
    let TICKS_PER_SECOND: number;
    let TICKS_PER_MS: number;
    let MAX_DURATION: number;
    let MAX_UPDATE: number;
    let UNSET: number;
    let NOBODY: number;
    let MAX_AREAS: number;
    let EVERY_REALM: number;
}
export namespace ENUMS {
    let Result: {
        ok: number;
        waiting: number;
        refused: number;
        deferred: number;
        "error-argument": number;
        "error-memory": number;
        "error-format": number;
        "error-version": number;
        "error-truncated": number;
        "error-corrupt": number;
        "error-busy": number;
    };
    let Perspective: {
        "side-view": number;
        "top-down": number;
        isometric: number;
    };
    namespace KeyKind {
        let text: number;
        let number: number;
        let boolean: number;
        let json: number;
    }
    namespace BranchKind {
        let action: number;
        let group: number;
        let any: number;
    }
    namespace StepKind {
        let play: number;
        let turn: number;
        let face: number;
        let event: number;
        let tween: number;
        let activity: number;
        let nothing: number;
    }
    namespace BoxKind {
        let hurt: number;
        let hit: number;
        let other: number;
        let guard: number;
    }
    namespace Curve {
        let slide: number;
        let accelerate: number;
        let decelerate: number;
        let sine: number;
    }
    namespace Contact {
        let ground: number;
        let ceiling: number;
        let wall: number;
    }
    let EventKind: {
        named: number;
        "action-started": number;
        "action-finished": number;
        "action-interrupted": number;
        "activity-done": number;
        "activity-cancelled": number;
        "tween-done": number;
        "request-taken": number;
        "request-expired": number;
        contact: number;
    };
    namespace MoveKind {
        let own: number;
        let game: number;
        let probe: number;
    }
    let Setting: {
        "vary-speed": number;
        speed: number;
        "min-speed": number;
        "max-speed": number;
        "moves-ortho": number;
    };
    namespace Mismatch {
        export let name: number;
        let action_1: number;
        export { action_1 as action };
        let activity_1: number;
        export { activity_1 as activity };
        export let input: number;
        export let outfit: number;
        export let layer: number;
        export let part: number;
        export let variable: number;
    }
    namespace Property {
        let alpha: number;
        let scale: number;
        let rotation: number;
        let red: number;
        let green: number;
        let blue: number;
        let x: number;
        let y: number;
    }
    let Direction: {
        forward: number;
        "down-forward": number;
        down: number;
        "down-back": number;
        back: number;
        "up-back": number;
        up: number;
        "up-forward": number;
    };
    let ConditionKind: {
        grounded: number;
        airborne: number;
        "at-least": number;
        "at-most": number;
        down: number;
    };
    let ChangeKind: {
        "move-to": number;
        "move-by": number;
        play: number;
        request: number;
        start: number;
        steer: number;
        "go-to": number;
        damage: number;
        die: number;
        respawn: number;
        timer: number;
        signal: number;
        "pick-up": number;
        "be-picked-up": number;
        "put-down": number;
        drop: number;
        remove: number;
        add: number;
        game: number;
    };
    let ReportKind: {
        event: number;
        contact: number;
        damage: number;
        died: number;
        respawned: number;
        arrived: number;
        state: number;
        signal: number;
        "picked-up": number;
        released: number;
        added: number;
        removed: number;
        game: number;
        blocked: number;
    };
    namespace ObjectFlag {
        let solid: number;
        let attackable: number;
        let fixed: number;
        let portable: number;
        let brain: number;
        let thinks: number;
    }
    namespace Overflow {
        let objects: number;
        let changes: number;
        let reports: number;
    }
    namespace Tier {
        let asleep: number;
        let watching: number;
        let avoiding: number;
        let contact: number;
    }
    namespace Life {
        let alive: number;
        let dead: number;
        let away: number;
    }
}
/** On wasm32.
 * @type {Record<string, {size: number, fields: Record<string,
 *   {at: number, type: string, pointer?: boolean, length?: number, countedBy?: string}>}>} */
export const STRUCTS: Record<string, {
    size: number;
    fields: Record<string, {
        at: number;
        type: string;
        pointer?: boolean;
        length?: number;
        countedBy?: string;
    }>;
}>;
export namespace INFOS {
    export let info: "CharacterInfo";
    export let facing: "FacingInfo";
    let action_2: "ActionInfo";
    export { action_2 as action };
    export let frame: "FrameInfo";
    let event_1: "EventInfo";
    export { event_1 as event };
    export let branch: "BranchInfo";
    export let reaction: "ReactionInfo";
    let activity_2: "ActivityInfo";
    export { activity_2 as activity };
    export let step: "StepInfo";
    export let page: "PageInfo";
    let layer_1: "LayerInfo";
    export { layer_1 as layer };
    let part_1: "PartInfo";
    export { part_1 as part };
    export let palette: "PaletteInfo";
    export let page_swap: "PageSwap";
    let outfit_1: "OutfitInfo";
    export { outfit_1 as outfit };
    export let choice: "ChoiceInfo";
    export let pose: "PoseInfo";
    export let anchor: "AnchorInfo";
    export let box: "BoxInfo";
    export let cel: "Quad";
    export let body: "BodyInfo";
    export let action_rules: "ActionRules";
    export let frame_rules: "FrameRules";
    export let command: "CommandInfo";
    export let command_step: "CommandStepInfo";
    let variable_1: "VariableInfo";
    export { variable_1 as variable };
    export let variable_change: "VariableChangeInfo";
    export let branch_rules: "BranchRules";
    export let condition: "ConditionInfo";
}
export type Structs = {
    Error: {
        code: (keyof typeof ENUMS.Result);
        message: string | null;
    };
    Allocator: {
        allocate: number;
        release: number;
        user: number;
    };
    Span: {
        first: number;
        count: number;
    };
    CharacterInfo: {
        name: string | null;
        perspective: (keyof typeof ENUMS.Perspective);
        facingCount: number;
        actionCount: number;
        activityCount: number;
        layerCount: number;
        outfitCount: number;
        pageCount: number;
        inputCount: number;
        travelAction: number;
        cadence: number;
        movesOrtho: number;
        premultiplied: number;
        inputBuffer: number;
        turnWait: number;
        turnStep: number;
        varySpeed: number;
        speed: number;
        minSpeed: number;
        maxSpeed: number;
        reactions: Structs["Span"];
    };
    FacingInfo: {
        angle: number;
        mirrorOf: number;
    };
    ActionInfo: {
        name: string | null;
        frameCount: number;
        loop: number;
        loopFrom: number;
        next: number;
        fixedSpeed: number;
        lockFacing: number;
        smooth: number;
        branches: Structs["Span"];
        reactions: Structs["Span"];
        groups: Structs["Span"];
        duration: number;
    };
    FrameInfo: {
        duration: number;
        ignoresAll: number;
        ignores: Structs["Span"];
        events: Structs["Span"];
        branches: Structs["Span"];
        tweens: Structs["Span"];
    };
    Key: {
        name: string | null;
        text: string | null;
        number: number;
        kind: (keyof typeof ENUMS.KeyKind);
    };
    Keys: {
        at: Structs["Key"][];
        count: number;
    };
    EventInfo: {
        name: string | null;
        anchor: string | null;
        sound: string | null;
        text: string | null;
        spawn: string | null;
        number: number;
        keys: Structs["Keys"];
    };
    BranchInfo: {
        name: string | null;
        kind: (keyof typeof ENUMS.BranchKind);
        action: number;
        frame: number;
        keepPhase: number;
        afterHit: number;
    };
    ReactionInfo: {
        kind: string | null;
        action: number;
    };
    ActivityInfo: {
        name: string | null;
        loop: number;
        steps: Structs["Span"];
    };
    StepInfo: {
        kind: (keyof typeof ENUMS.StepKind);
        target: number;
        times: number;
        duration: number;
        curve: number;
        chain: number;
        value: number;
    };
    ColourSwap: {
        from: number[];
        to: number[];
    };
    PageInfo: {
        file: string | null;
        width: number;
        height: number;
        colours: Structs["ColourSwap"][];
        colourCount: number;
    };
    LayerInfo: {
        name: string | null;
        partCount: number;
    };
    PartInfo: {
        name: string | null;
        item: string | null;
        shares: string | null;
        paletteCount: number;
        hides: Structs["Span"];
        tags: Structs["Span"];
        needs: Structs["Span"];
        behind: number;
        inFrontOf: number;
    };
    PaletteInfo: {
        name: string | null;
        pictures: number;
        pageSwaps: Structs["Span"];
    };
    PageSwap: {
        from: number;
        to: number;
    };
    OutfitInfo: {
        name: string | null;
    };
    ChoiceInfo: {
        part: number;
        tint: number;
        palette: number;
    };
    PoseInfo: {
        offset: number[];
        anchors: Structs["Span"];
        boxes: Structs["Span"];
    };
    AnchorInfo: {
        name: string | null;
        x: number;
        y: number;
    };
    BoxRules: {
        chip: number;
        knockback: number[];
        blockKnockback: number[];
        hitStop: number;
        stun: number;
        blockStun: number;
        reaction: string | null;
        item: string | null;
    };
    BoxInfo: {
        name: string | null;
        kind: (keyof typeof ENUMS.BoxKind);
        x: number;
        y: number;
        width: number;
        height: number;
        damage: number;
        keys: Structs["Keys"];
        rules: Structs["BoxRules"] | null;
    };
    Quad: {
        x: number;
        y: number;
        ux: number;
        uy: number;
        vx: number;
        vy: number;
        sourceX: number;
        sourceY: number;
        sourceWidth: number;
        sourceHeight: number;
        page: number;
        layer: number;
        red: number;
        green: number;
        blue: number;
        alpha: number;
    };
    Tween: {
        size: number;
        curve: (keyof typeof ENUMS.Curve);
        customCurve: number;
        variable: number;
        floatVariable: number;
        listener: number;
        user: number;
        paused: number;
        running: number;
        from: number;
        to: number;
        elapsed: number;
        duration: number;
    };
    Solid: {
        left: number;
        right: number;
        bottom: number;
        top: number;
        oneWay: number;
    };
    Level: {
        solids: Structs["Solid"][];
        solidCount: number;
        hasFloor: number;
        floor: number;
    };
    Event: {
        tick: number;
        position: number[];
        anchor: number[];
        kind: (keyof typeof ENUMS.EventKind);
        index: number;
        action: number;
        frame: number;
        facing: number;
        actor: number;
        name: string | null;
        info: Structs["EventInfo"] | null;
    };
    Context: {
        size: number;
        actor: number;
        events: Structs["Event"] | null;
        eventCapacity: number;
        eventCount: number;
        eventsLost: number;
        listener: number;
        clip: number;
        user: number;
        reserved: number;
        level: Structs["Level"] | null;
    };
    Box: {
        left: number;
        right: number;
        y: number;
        bottom: number;
        top: number;
        info: Structs["BoxInfo"] | null;
    };
    BodyInfo: {
        gravity: number;
        maxFall: number;
        airSpeed: number;
        airAcceleration: number;
        friction: number;
        width: number;
        height: number;
        coyoteTime: number;
    };
    ActionRules: {
        gravityScale: number;
        releaseCut: number;
    };
    FrameRules: {
        launch: number[];
        launches: number;
        invulnerable: number;
        flash: number;
        changes: Structs["Span"];
    };
    CommandInfo: {
        name: string | null;
        steps: Structs["Span"];
        within: number;
    };
    CommandStepInfo: {
        name: string | null;
        direction: (keyof typeof ENUMS.Direction);
    };
    VariableInfo: {
        name: string | null;
        value: number;
    };
    VariableChangeInfo: {
        variable: number;
        adds: number;
        value: number;
    };
    BranchRules: {
        lifted: number;
        heldFor: number;
        conditions: Structs["Span"];
    };
    ConditionInfo: {
        name: string | null;
        kind: (keyof typeof ENUMS.ConditionKind);
        variable: number;
        direction: (keyof typeof ENUMS.Direction);
        value: number;
    };
    Hit: {
        box: Structs["BoxInfo"] | null;
        damage: number;
        away: number[];
        position: number[];
        index: number;
        blocked: number;
    };
    Change: {
        kind: (keyof typeof ENUMS.ChangeKind);
        code: number;
        target: bigint;
        source: bigint;
        other: bigint;
        centre: number[];
        radius: number;
        vector: number[];
        value: number;
        ticks: number;
        name: string | null;
        colour: number;
    };
    Report: {
        kind: (keyof typeof ENUMS.ReportKind);
        code: number;
        tick: number;
        object: bigint;
        other: bigint;
        position: number[];
        value: number;
        name: string | null;
        info: Structs["EventInfo"] | null;
        colour: number;
    };
    PathQuery: {
        object: bigint;
        from: number[];
        to: number[];
        radius: number;
        realm: number;
        region: number;
    };
    WorldDef: {
        size: number;
        capacity: number;
        actorSize: number;
        changesPerObject: number;
        reportCapacity: number;
        step: number;
        cellSize: number;
        gravity: number;
        seed: bigint;
        runTasks: number;
        findPath: number;
        think: number;
        clip: number;
        user: number;
        allocator: Structs["Allocator"];
    };
    Area: {
        left: number;
        top: number;
        right: number;
        bottom: number;
        region: number;
    };
    ObjectDef: {
        size: number;
        flags: (keyof typeof ENUMS.ObjectFlag)[];
        character: number;
        position: number[];
        direction: number;
        radius: number;
        width: number;
        height: number;
        health: number;
        bounce: number;
        speed: number;
        damage: number;
        lifetime: number;
        respawn: number;
        tag: bigint;
        colour: number;
        realm: number;
        region: number;
        team: number;
    };
    ObjectInfo: {
        size: number;
        flags: number;
        character: number;
        actor: number;
        position: number[];
        radius: number;
        width: number;
        height: number;
        health: number;
        fullHealth: number;
        target: bigint;
        carrier: bigint;
        load: bigint;
        tag: bigint;
        stateName: string | null;
        state: number;
        tier: (keyof typeof ENUMS.Tier);
        life: (keyof typeof ENUMS.Life);
        directed: number;
        realm: number;
        region: number;
        team: number;
        colour: number;
    };
};
/**
 * The module's exports. A pointer is an offset into its memory.
 */
export type Exports = {
    pantin_version(): number;
    pantin_result_text(result: number): number;
    pantin_ticks_from_ms(ms: number): bigint;
    pantin_project(perspective: number, world: number, screen: number): number;
    pantin_unproject(perspective: number, screen: number, z: number, world: number): number;
    pantin_stick_angle(perspective: number, x: number, y: number): number;
    pantin_sin(degrees: number): number;
    pantin_cos(degrees: number): number;
    pantin_angle(x: number, y: number): number;
    pantin_random(state: number): number;
    pantin_character_load(bytes: number, size: number, error: number): number;
    pantin_character_load_with(bytes: number, size: number, allocator: number, error: number): number;
    pantin_character_free(character: number): number;
    pantin_find_action(character: number, name: number): number;
    pantin_find_activity(character: number, name: number): number;
    pantin_find_layer(character: number, name: number): number;
    pantin_find_part(character: number, layer: number, name: number): number;
    pantin_find_palette(character: number, layer: number, part: number, name: number): number;
    pantin_find_outfit(character: number, name: number): number;
    pantin_character_info(character: number): number;
    pantin_character_facing(character: number, facing: number): number;
    pantin_character_action(character: number, action: number): number;
    pantin_character_drawn_speed(character: number, action: number, facing: number): number;
    pantin_character_frame(character: number, action: number, frame: number): number;
    pantin_find_key(keys: number, name: number): number;
    pantin_character_event(character: number, index: number): number;
    pantin_character_branch(character: number, index: number): number;
    pantin_character_reaction(character: number, index: number): number;
    pantin_character_word(character: number, index: number): number;
    pantin_character_input(character: number, index: number): number;
    pantin_character_activity(character: number, activity: number): number;
    pantin_character_step(character: number, index: number): number;
    pantin_page_recolour(page: number, pixels: number, pixelCount: number): number;
    pantin_character_page(character: number, page: number): number;
    pantin_character_layer(character: number, layer: number): number;
    pantin_character_part(character: number, layer: number, part: number): number;
    pantin_character_hidden_layer(character: number, index: number): number;
    pantin_character_palette(character: number, layer: number, part: number, palette: number): number;
    pantin_character_page_swap(character: number, index: number): number;
    pantin_character_outfit(character: number, outfit: number): number;
    pantin_character_choice(character: number, outfit: number, layer: number): number;
    pantin_character_pose(character: number, action: number, frame: number, facing: number): number;
    pantin_character_anchor(character: number, index: number): number;
    pantin_character_box(character: number, index: number): number;
    pantin_character_cel(character: number, action: number, frame: number, facing: number, layer: number, part: number): number;
    pantin_character_layer_at(character: number, action: number, frame: number, facing: number, place: number): number;
    pantin_character_section(character: number, tag: number, size: number): number;
    pantin_curve(curve: number, u: number): number;
    pantin_tween_defaults(tween: number, size: number): number;
    pantin_tween_start(tween: number, to: number, duration: bigint): number;
    pantin_tween_update(tween: number, ticks: bigint): number;
    pantin_level_clip(level: number, width: number, height: number, from: number, to: number): number;
    pantin_context_defaults(context: number, size: number): number;
    pantin_move_kind(context: number): number;
    pantin_clip_floor(height: number, from: number, to: number): number;
    pantin_actor_size(character: number): number;
    pantin_actor_init(actor: number, size: number, character: number, context: number): number;
    pantin_actor_belongs(actor: number, character: number): number;
    pantin_actor_update(actor: number, character: number, ticks: bigint, context: number): number;
    pantin_actors_update(actors: number, stride: number, count: number, character: number, ticks: bigint, context: number): number;
    pantin_actor_stick(actor: number, character: number, x: number, y: number, context: number): number;
    pantin_actor_steer(actor: number, character: number, degrees: number, context: number): number;
    pantin_actor_request(actor: number, character: number, input: number, context: number): number;
    pantin_actor_hold(actor: number, character: number, input: number, context: number): number;
    pantin_actor_release(actor: number, character: number, context: number): number;
    pantin_actor_rest(actor: number, character: number, context: number): number;
    pantin_actor_would_start(actor: number, character: number, input: number): number;
    pantin_actor_opens_in(actor: number, character: number, input: number): bigint;
    pantin_actor_play(actor: number, character: number, action: number, context: number): number;
    pantin_actor_start(actor: number, character: number, activity: number, context: number): number;
    pantin_actor_cancel(actor: number, character: number, context: number): number;
    pantin_actor_collide(actor: number, character: number, kind: number, context: number): number;
    pantin_actor_land_hit(actor: number, character: number, context: number): number;
    pantin_actor_move(actor: number, character: number, x: number, y: number, z: number, context: number): number;
    pantin_actor_set_position(actor: number, character: number, x: number, y: number, z: number): number;
    pantin_actor_set_heading(actor: number, character: number, degrees: number): number;
    pantin_actor_set_region(actor: number, character: number, region: number): number;
    pantin_actor_seek(actor: number, character: number, action: number, frame: number, facing: number): number;
    pantin_actor_set(actor: number, character: number, setting: number, value: number): number;
    pantin_actor_get(actor: number, character: number, setting: number): number;
    pantin_actor_time(actor: number, character: number): bigint;
    pantin_actor_position(actor: number, character: number, position: number): number;
    pantin_actor_region(actor: number, character: number): number;
    pantin_actor_action(actor: number, character: number): number;
    pantin_actor_frame(actor: number, character: number): number;
    pantin_actor_frame_left(actor: number, character: number): bigint;
    pantin_actor_starts(actor: number, character: number): number;
    pantin_actor_facing(actor: number, character: number): number;
    pantin_actor_direction(actor: number, character: number): number;
    pantin_actor_heading(actor: number, character: number): number;
    pantin_actor_wanted_heading(actor: number, character: number): number;
    pantin_actor_speed(actor: number, character: number, action: number): number;
    pantin_actor_activity(actor: number, character: number): number;
    pantin_actor_step(actor: number, character: number): number;
    pantin_actor_waiting(actor: number, character: number): number;
    pantin_actor_held(actor: number, character: number): number;
    pantin_actor_save(actor: number, character: number, bytes: number, capacity: number): number;
    pantin_actor_restore(actor: number, size: number, character: number, bytes: number, byteCount: number, error: number): number;
    pantin_check_save(character: number, bytes: number, byteCount: number, error: number): number;
    pantin_actor_rebind(actor: number, size: number, character: number, oldActor: number, oldCharacter: number): number;
    pantin_actor_set_outfit(actor: number, character: number, outfit: number): number;
    pantin_actor_set_part(actor: number, character: number, layer: number, part: number): number;
    pantin_actor_set_item(actor: number, character: number, item: number, worn: number): number;
    pantin_actor_set_tint(actor: number, character: number, layer: number, tint: number): number;
    pantin_actor_tint_item(actor: number, character: number, item: number, tint: number): number;
    pantin_actor_part(actor: number, character: number, layer: number): number;
    pantin_actor_tint(actor: number, character: number, layer: number): number;
    pantin_actor_set_palette(actor: number, character: number, layer: number, palette: number): number;
    pantin_actor_match_palettes(actor: number, character: number, layer: number): number;
    pantin_actor_palette(actor: number, character: number, layer: number): number;
    pantin_actor_is_hidden(actor: number, character: number, layer: number): number;
    pantin_actor_randomise(actor: number, character: number, seed: number): number;
    pantin_property_name(property: number): number;
    pantin_actor_property(actor: number, character: number, property: number): number;
    pantin_actor_set_property(actor: number, character: number, property: number, value: number): number;
    pantin_actor_tween(actor: number, character: number, property: number, to: number, duration: bigint, curve: number): number;
    pantin_actor_pause_tween(actor: number, character: number, property: number, paused: number): number;
    pantin_actor_draw(actor: number, character: number, quads: number, capacity: number): number;
    pantin_actors_draw(actors: number, stride: number, count: number, order: number, character: number, quads: number, capacity: number): number;
    pantin_actor_pages(actor: number, character: number, pages: number, capacity: number): number;
    pantin_actor_anchor(actor: number, character: number, name: number, position: number): number;
    pantin_actor_boxes(actor: number, character: number, boxes: number, capacity: number): number;
    pantin_character_body(character: number): number;
    pantin_character_action_rules(character: number, action: number): number;
    pantin_character_frame_rules(character: number, action: number, frame: number): number;
    pantin_actor_grounded(actor: number, character: number): number;
    pantin_actor_velocity(actor: number, character: number, velocity: number): number;
    pantin_actor_set_velocity(actor: number, character: number, x: number, y: number, z: number): number;
    pantin_actor_report_contacts(actor: number, character: number, x: number, y: number, z: number, contacts: number, context: number): number;
    pantin_actor_press(actor: number, character: number, button: number, context: number): number;
    pantin_actor_lift(actor: number, character: number, button: number, context: number): number;
    pantin_actor_face(actor: number, character: number, point: number, context: number): number;
    pantin_character_command(character: number, index: number): number;
    pantin_character_command_step(character: number, index: number): number;
    pantin_character_variable(character: number, variable: number): number;
    pantin_find_variable(character: number, name: number): number;
    pantin_actor_variable(actor: number, character: number, variable: number): number;
    pantin_actor_set_variable(actor: number, character: number, variable: number, value: number): number;
    pantin_character_variable_change(character: number, index: number): number;
    pantin_character_branch_rules(character: number, index: number): number;
    pantin_character_condition(character: number, index: number): number;
    pantin_actor_unmet(actor: number, character: number, input: number): number;
    pantin_actor_strike(actor: number, character: number, victim: number, victimCharacter: number, victimNumber: number, hit: number, context: number, victimContext: number): number;
    pantin_actor_test_hit(actor: number, character: number, victim: number, victimCharacter: number, bounds: number, hit: number): number;
    pantin_actor_mark_struck(actor: number, character: number, victimNumber: number): number;
    pantin_actor_take_hit(actor: number, character: number, hit: number, context: number): number;
    pantin_actor_deal_hit(actor: number, character: number, hit: number, context: number): number;
    pantin_actor_stop_left(actor: number, character: number): bigint;
    pantin_actor_stun_left(actor: number, character: number): bigint;
    pantin_actor_flash(actor: number, character: number): number;
    pantin_actors_flashes(actors: number, stride: number, count: number, order: number, character: number, colours: number, capacity: number): number;
    pantin_event_effect(character: number, event: number): number;
    pantin_actor_spawn(actor: number, size: number, character: number, parent: number, action: number, position: number, context: number): number;
    pantin_actor_spent(actor: number, character: number): number;
    pantin_world_defaults(def: number, size: number): number;
    pantin_world_new(def: number): number;
    pantin_world_free(world: number): number;
    pantin_world_set_active_areas(world: number, areas: number, count: number): number;
    pantin_world_set_level(world: number, level: number): number;
    pantin_object_defaults(def: number, size: number): number;
    pantin_world_add(world: number, def: number, error: number): bigint;
    pantin_world_define(world: number, name: number, def: number, error: number): number;
    pantin_world_rebind(world: number, oldCharacter: number, character: number, error: number): number;
    pantin_world_go_to(world: number, id: bigint, x: number, y: number): number;
    pantin_world_follow(world: number, id: bigint, points: number, count: number, loop: number): number;
    pantin_world_halt(world: number, id: bigint): number;
    pantin_world_ask_for(world: number, id: bigint, action: number): number;
    pantin_world_set_target(world: number, id: bigint, target: bigint): number;
    pantin_world_step(world: number): number;
    pantin_world_apply(world: number, change: number): number;
    pantin_turn_change(turn: number, change: number): number;
    pantin_world_take_reports(world: number, reports: number, capacity: number): number;
    pantin_world_control(world: number, id: bigint, context: number): number;
    pantin_world_save(world: number, bytes: number, capacity: number): number;
    pantin_world_restore(world: number, bytes: number, size: number, error: number): number;
    pantin_world_time(world: number): bigint;
    pantin_world_next(world: number, after: bigint): bigint;
    pantin_world_object(world: number, id: bigint, info: number, size: number): number;
    pantin_world_find(world: number, region: number, x: number, y: number, radius: number, ids: number, capacity: number): number;
    pantin_world_route(world: number, id: bigint, points: number, capacity: number): number;
};
