#include "core/image/blend.h"

#include <math.h>
#include <string.h>

static int divide(int a, int b)
{
    return (a * 255 + b / 2) / b;
}

static int screen(int below, int above)
{
    return below + above - pn_multiply_255(below, above);
}

static int hard_light(int ground, int light)
{
    return light < 128 ? pn_multiply_255(ground, 2 * light) : screen(ground, 2 * light - 255);
}

static int soft_light(int below, int above)
{
    double b = below / 255.0, s = above / 255.0;
    double d = b <= 0.25 ? ((16 * b - 12) * b + 4) * b : sqrt(b);
    double result = s <= 0.5 ? b - (1 - 2 * s) * b * (1 - b) : b + (2 * s - 1) * (d - b);
    return (int)lround(result * 255);
}

static int blend_channel(PnBlend mode, int below, int above)
{
    switch (mode) {
    case PN_BLEND_MULTIPLY:
        return pn_multiply_255(below, above);
    case PN_BLEND_SCREEN:
        return screen(below, above);
    case PN_BLEND_OVERLAY:
        return hard_light(above, below);
    case PN_BLEND_DARKEN:
        return MIN(below, above);
    case PN_BLEND_LIGHTEN:
        return MAX(below, above);
    case PN_BLEND_COLOUR_DODGE:
        return below == 0 ? 0 : below >= 255 - above ? 255 : divide(below, 255 - above);
    case PN_BLEND_COLOUR_BURN:
        return below == 255 ? 255 : 255 - below >= above ? 0 : 255 - divide(255 - below, above);
    case PN_BLEND_HARD_LIGHT:
        return hard_light(below, above);
    case PN_BLEND_SOFT_LIGHT:
        return soft_light(below, above);
    case PN_BLEND_DIFFERENCE:
        return ABS(below - above);
    case PN_BLEND_EXCLUSION:
        return below + above - 2 * pn_multiply_255(below, above);
    case PN_BLEND_ADDITION:
        return MIN(below + above, 255);
    case PN_BLEND_SUBTRACT:
        return MAX(below - above, 0);
    case PN_BLEND_DIVIDE:
        return below == 0 ? 0 : below >= above ? 255 : divide(below, above);
    case PN_BLEND_LINEAR_BURN:
        return MAX(below + above - 255, 0);
    case PN_BLEND_LINEAR_LIGHT:
        return CLAMP(below + 2 * above - 255, 0, 255);
    case PN_BLEND_VIVID_LIGHT:
        if (above == 0 || above == 255)
            return above;
        return above < 128 ? blend_channel(PN_BLEND_COLOUR_BURN, below, 2 * above)
                           : blend_channel(PN_BLEND_COLOUR_DODGE, below, 2 * above - 255);
    case PN_BLEND_PIN_LIGHT:
        return above < 128 ? MIN(below, 2 * above) : MAX(below, 2 * above - 255);
    case PN_BLEND_HARD_MIX:
        return below + above + (below >= 128) > 255 ? 255 : 0;
    default:
        return above;
    }
}

typedef struct {
    double channel[3];
} Colour;

static Colour to_colour(const guint8 *pixel)
{
    return (Colour){{pixel[0] / 255.0, pixel[1] / 255.0, pixel[2] / 255.0}};
}

static double least(Colour colour)
{
    return fmin(colour.channel[0], fmin(colour.channel[1], colour.channel[2]));
}

static double greatest(Colour colour)
{
    return fmax(colour.channel[0], fmax(colour.channel[1], colour.channel[2]));
}

static double luminosity(Colour colour)
{
    return 0.3 * colour.channel[0] + 0.59 * colour.channel[1] + 0.11 * colour.channel[2];
}

static Colour with_saturation_of(Colour colour, Colour other)
{
    double low = least(colour), range = greatest(colour) - low, wanted = greatest(other) - least(other);
    for (int i = 0; i < 3; i++)
        colour.channel[i] = range > 0 ? (colour.channel[i] - low) * wanted / range : 0;
    return colour;
}

static Colour with_luminosity_of(Colour colour, Colour other)
{
    double change = luminosity(other) - luminosity(colour);
    for (int i = 0; i < 3; i++)
        colour.channel[i] += change;
    double level = luminosity(colour), low = least(colour), high = greatest(colour);
    for (int i = 0; i < 3; i++) {
        if (low < 0 && level > low)
            colour.channel[i] = level + (colour.channel[i] - level) * level / (level - low);
        if (high > 1 && high > level)
            colour.channel[i] = level + (colour.channel[i] - level) * (1 - level) / (high - level);
    }
    return colour;
}

static void blend_colour(PnBlend mode, const guint8 *below, const guint8 *above, int result[3])
{
    if (mode == PN_BLEND_DARKER_COLOUR || mode == PN_BLEND_LIGHTER_COLOUR) {
        bool is_darker = luminosity(to_colour(above)) < luminosity(to_colour(below));
        for (int i = 0; i < 3; i++)
            result[i] = is_darker == (mode == PN_BLEND_DARKER_COLOUR) ? above[i] : below[i];
        return;
    }
    if (mode < PN_BLEND_HUE || mode > PN_BLEND_LUMINOSITY) {
        for (int i = 0; i < 3; i++)
            result[i] = blend_channel(mode, below[i], above[i]);
        return;
    }
    Colour ground = to_colour(below), top = to_colour(above);
    Colour colour = mode == PN_BLEND_HUE          ? with_saturation_of(top, ground)
                    : mode == PN_BLEND_SATURATION ? with_saturation_of(ground, top)
                    : mode == PN_BLEND_COLOUR     ? top
                                                  : ground;
    colour = with_luminosity_of(colour, mode == PN_BLEND_LUMINOSITY ? top : ground);
    for (int i = 0; i < 3; i++)
        result[i] = (int)(255 * CLAMP(colour.channel[i], 0, 1));
}

static void recolour(guint8 *above, const guint8 *below, PnMix mix)
{
    if (!above[3] || !below[3] || mix.mode == PN_BLEND_NORMAL)
        return;
    int blended[3];
    blend_colour(mix.mode, below, above, blended);
    double weight = below[3] / 255.0;
    if (mix.like_aseprite)
        weight += (1 - weight) * weight * pn_multiply_255(above[3], mix.opacity) / 255.0;
    for (int i = 0; i < 3; i++)
        above[i] = (guint8)lround(above[i] + weight * (blended[i] - above[i]));
}

void pn_blend_recolour(PnImage *above, const PnImage *below, PnMix mix)
{
    PnRect area = pn_rect_intersect(above->area, below->area);
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            recolour(pn_image_pixel(above, x, y), pn_image_pixel(below, x, y), mix);
}

/// Porter and Duff's operators.
static void cover(guint8 *below, const guint8 *above, PnMix mix)
{
    double lower = below[3] / 255.0, upper = above[3] / 255.0 * mix.opacity / 255.0;
    const double factors[][2] = {{1, 1}, {0, upper}, {0, 1 - upper}, {lower, 1 - upper}, {1 - lower, upper}};
    const double *factor = factors[mix.mode - PN_BLEND_PLUS];
    double upper_share = upper * factor[0], lower_share = lower * factor[1];
    double alpha = fmin(upper_share + lower_share, 1);
    for (int i = 0; i < 3; i++)
        below[i] = alpha > 0 ? (guint8)lround(fmin((above[i] * upper_share + below[i] * lower_share) / alpha, 255)) : 0;
    below[3] = (guint8)lround(alpha * 255);
}

/// Aseprite cuts fractions off. Dodge, burn and hue would magnify the difference, were they given a rounded ground.
static void over_like_aseprite(guint8 *below, const guint8 *above)
{
    int alpha = above[3] + below[3] - pn_multiply_255(below[3], above[3]);
    for (int i = 0; i < 3 && alpha; i++)
        below[i] += (above[i] - below[i]) * above[3] / alpha;
    below[3] = alpha;
}

static void mix_pixel(guint8 *below, const guint8 *above, PnMix mix)
{
    guint8 alpha = below[3];
    if (mix.keeps_alpha)
        below[3] = 255;
    if (mix.mode >= PN_BLEND_PLUS) {
        cover(below, above, mix);
    } else if (above[3]) {
        guint8 pixel[4];
        memcpy(pixel, above, 4);
        recolour(pixel, below, mix);
        pixel[3] = pn_multiply_255(pixel[3], mix.opacity);
        (mix.like_aseprite ? over_like_aseprite : pn_pixel_over)(below, pixel);
    }
    if (mix.keeps_alpha)
        below[3] = alpha;
}

void pn_blend_onto(PnImage *below, const PnImage *above, PnMix mix)
{
    static const guint8 clear[4];
    bool masks = mix.mode == PN_BLEND_DESTINATION_IN || mix.mode == PN_BLEND_DESTINATION_ATOP;
    PnRect area = masks ? below->area : pn_rect_intersect(above->area, below->area);
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            mix_pixel(pn_image_pixel(below, x, y),
                      pn_rect_contains(above->area, x, y) ? pn_image_pixel(above, x, y) : clear, mix);
}
