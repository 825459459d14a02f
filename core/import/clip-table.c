#include "core/import/clip-table.h"

#include "core/art/names.h"

PnClipTable *pn_clip_table_new(void)
{
    PnClipTable *table = g_new(PnClipTable, 1);
    *table = (PnClipTable){g_array_new(false, false, sizeof(PnClipPlan)), g_array_new(false, false, sizeof(PnClipPlan)),
                           g_array_new(false, false, sizeof(guint)), .renamed = -1};
    return table;
}

void pn_clip_table_free(PnClipTable *table)
{
    g_array_unref(table->plans);
    g_array_unref(table->corrections);
    g_array_unref(table->followers);
    g_free(table);
}

static guint first_choice(const PnClipTable *table)
{
    guint choice = 0;
    for (guint row = table->plans->len; row-- > 0;) {
        const char *title = pn_clip_table_plan(table, row)->title;
        if (title == table->chosen_title)
            return row;
        if (pn_name_role(title) == PN_ROLE_WALK || pn_name_role(title) == PN_ROLE_RUN)
            choice = row;
    }
    return choice;
}

void pn_clip_table_fill(PnClipTable *table, const GArray *plans)
{
    g_array_append_vals(g_array_set_size(table->plans, 0), plans->data, plans->len);
    table->renamed = -1;
    table->chosen = first_choice(table);
}

void pn_clip_table_choose(PnClipTable *table, guint row)
{
    table->chosen = row;
    table->chosen_title = pn_clip_table_plan(table, row)->title;
}

static void set_action(PnClipTable *table, guint row, const char *action)
{
    PnClipPlan *plan = &g_array_index(table->plans, PnClipPlan, row);
    plan->action = action ? pn_clean_name(action, plan->title) : NULL;
    for (guint i = table->corrections->len; i-- > 0;)
        if (g_array_index(table->corrections, PnClipPlan, i).title == plan->title)
            g_array_remove_index(table->corrections, i);
    g_array_append_vals(table->corrections, plan, 1);
}

void pn_clip_table_correct(PnClipTable *table, guint row, const char *action, double angle, bool loop)
{
    PnClipPlan *plan = &g_array_index(table->plans, PnClipPlan, row);
    plan->angle = angle;
    plan->loop = loop;
    set_action(table, row, action);
    table->renamed = -1;
}

static void find_followers(PnClipTable *table, guint row)
{
    const PnClipPlan *plan = pn_clip_table_plan(table, row);
    bool alone = !plan->action || isnan(plan->angle);
    g_array_set_size(table->followers, 0);
    for (guint other = 0; other < table->plans->len; other++) {
        if (other != row && pn_clip_table_plan(table, other)->action == plan->action) {
            alone |= pn_clip_table_plan(table, other)->angle == plan->angle;
            g_array_append_val(table->followers, other);
        }
    }
    if (alone)
        g_array_set_size(table->followers, 0);
}

void pn_clip_table_rename(PnClipTable *table, guint row, const char *action)
{
    // They are found once, as a name that is half typed may be another action's.
    if (table->renamed != (int)row)
        find_followers(table, row);
    table->renamed = (int)row;
    for (guint i = 0; i < table->followers->len; i++)
        set_action(table, g_array_index(table->followers, guint, i), action);
    set_action(table, row, pn_clip_table_plan(table, row)->action ? action : NULL);
}
