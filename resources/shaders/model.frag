// One mesh or layer, in premultiplied alpha. src/render/blending-inl.h does the same on the CPU.
// With EXTENDED it also does the blending, from a copy of what is behind.

#ifdef GL_ES
precision highp float;
#endif

uniform sampler2D picture;
uniform sampler2D mask;
uniform vec2 targetSize;
uniform vec2 maskUse; // The factor is x + y * coverage.
uniform float opacity;
uniform vec3 multiplyColor;
uniform vec3 screenColor;
varying vec2 texel;

#ifdef EXTENDED
uniform sampler2D behind;
uniform int colorMode; // The values of ColorBlend and AlphaBlend.
uniform int alphaMode;

float hardLight(float s, float d)
{
    return s < 0.5 ? 2.0 * s * d : 1.0 - 2.0 * (1.0 - s) * (1.0 - d);
}

float softLight(float s, float d)
{
    if (s <= 0.5)
        return d - (1.0 - 2.0 * s) * d * (1.0 - d);
    return d + (2.0 * s - 1.0) * ((d <= 0.25 ? ((16.0 * d - 12.0) * d + 4.0) * d : sqrt(d)) - d);
}

float blendChannel(float s, float d)
{
    if (colorMode == 3) return min(s + d, 1.0);
    if (colorMode == 4) return s + d;
    if (colorMode == 5) return min(s, d);
    if (colorMode == 6) return s * d;
    if (colorMode == 7) return d >= 1.0 ? 1.0 : s <= 0.0 ? 0.0 : 1.0 - min(1.0, (1.0 - d) / s);
    if (colorMode == 8) return max(s + d - 1.0, 0.0);
    if (colorMode == 9) return max(s, d);
    if (colorMode == 10) return s + d - s * d;
    if (colorMode == 11) return d <= 0.0 ? 0.0 : s >= 1.0 ? 1.0 : min(1.0, d / (1.0 - s));
    if (colorMode == 12) return hardLight(d, s);
    if (colorMode == 13) return softLight(s, d);
    if (colorMode == 14) return hardLight(s, d);
    if (colorMode == 15) return clamp(2.0 * s + d - 1.0, 0.0, 1.0);
    return s;
}

float luma(vec3 c) { return dot(c, vec3(0.30, 0.59, 0.11)); }
float lowest(vec3 c) { return min(c.r, min(c.g, c.b)); }
float highest(vec3 c) { return max(c.r, max(c.g, c.b)); }

vec3 withLuma(vec3 c, float wanted)
{
    c += wanted - luma(c);
    float low = lowest(c);
    float high = highest(c);
    if (low < 0.0)
        c = wanted + (c - wanted) * wanted / max(wanted - low, 1e-6);
    if (high > 1.0)
        c = wanted + (c - wanted) * (1.0 - wanted) / max(high - wanted, 1e-6);
    return c;
}

vec3 blendColors(vec3 s, vec3 d)
{
    if (colorMode == 16) {
        float spread = highest(s) - lowest(s);
        s = spread > 0.002 ? (s - lowest(s)) * (highest(d) - lowest(d)) / spread : vec3(0.0);
    }
    if (colorMode >= 16)
        return withLuma(s, luma(d));
    return vec3(blendChannel(s.r, d.r), blendChannel(s.g, d.g), blendChannel(s.b, d.b));
}

// The shares of a pixel that show both, the source alone, and what is behind alone.
vec3 overlap(float s, float d)
{
    if (alphaMode == 1) return vec3(s * d, 0.0, d * (1.0 - s));
    if (alphaMode == 2) return vec3(0.0, 0.0, d * (1.0 - s));
    if (alphaMode == 3) return vec3(min(s, d), max(s - d, 0.0), max(d - s, 0.0));
    if (alphaMode == 4) return vec3(max(s + d - 1.0, 0.0), min(s, 1.0 - d), min(d, 1.0 - s));
    return vec3(s * d, s * (1.0 - d), d * (1.0 - s));
}

vec3 straight(vec4 c) { return c.a < 1e-5 ? vec3(0.0) : c.rgb / c.a; }

vec4 blended(vec4 source, vec4 target)
{
    vec3 s = straight(source);
    vec3 d = straight(target);
    vec3 shares = overlap(source.a, target.a);
    return vec4(shares.x * blendColors(s, d) + shares.y * s + shares.z * d, shares.x + shares.y + shares.z);
}
#endif

void main()
{
    vec2 here = gl_FragCoord.xy / targetSize;
    vec4 color = texture2D(picture, texel);
    color.rgb *= multiplyColor;
    color.rgb += screenColor * max(color.a - color.rgb, 0.0);
    color *= opacity * (maskUse.x + maskUse.y * texture2D(mask, here).a);
#ifdef EXTENDED
    vec4 target = texture2D(behind, here);
    if (color == vec4(0.0))
        discard; // The copy is from before this mesh, which may overlap itself.
    color = blended(color, target);
#endif
    gl_FragColor = color;
}
