// In the GLSL that OpenGL 2.1 and OpenGL ES 2 share.

attribute highp vec2 point;
attribute highp vec2 uv;
uniform highp vec4 toClip; // Scale in xy, offset in zw.
varying highp vec2 texel;

void main()
{
    texel = uv;
    gl_Position = vec4(point * toClip.xy + toClip.zw, 0.0, 1.0);
}
