// Each instance is one tile, or the part of it that a patch's box covers. The fragment shader cuts the shape out.

/** Texels in a row of the table. */
export const TABLE_WIDTH = 1024;
/** A patch's texels: where it lies, its fill, its border, its sizes, and then one for each edge. */
export const HEADER_TEXELS = 4;

const TABLE = `
uniform highp sampler2D table;
vec4 texel(int index) { return texelFetch(table, ivec2(index % ${TABLE_WIDTH}, index / ${TABLE_WIDTH}), 0); }
`;

export const VERTEX = `
${TABLE}
in vec4 area;
in vec4 heights;
in float entry;
out vec2 local;
flat out int first;

// World units by which it floats, which keeps it clear of the ground's own triangles.
const float LIFT = 0.12;

void main() {
  first = int(entry);
  vec2 place = mix(area.xy, area.zw, position.xy);
  float height = mix(mix(heights.x, heights.y, position.x), mix(heights.z, heights.w, position.x), position.y);
  vec4 stance = texel(first);
  vec2 apart = place - stance.xy;
  local = vec2(dot(apart, stance.zw), dot(apart, vec2(-stance.w, stance.z)));
  gl_Position = projectionMatrix * viewMatrix * vec4(place.x, -place.y, height + LIFT, 1.0);
}`;

export const FRAGMENT = `
${TABLE}
in vec2 local;
flat in int first;
out vec4 result;

void main() {
  vec4 sizes = texel(first + 3);
  // The distance to a convex piece is that to its farthest edge's line, and to the union that to the nearest piece.
  float away = 1e9;
  float piece = -1e9;
  for (int index = 0; index < int(sizes.x); index++) {
    vec4 edge = texel(first + ${HEADER_TEXELS} + index);
    piece = max(piece, dot(edge.xy, local) - edge.z * sizes.z);
    if (edge.w > 0.0) {
      away = min(away, piece);
      piece = -1e9;
    }
  }
  float pixel = max(length(vec2(dFdx(away), dFdy(away))), 1e-4);
  float inside = clamp(0.5 - away / pixel, 0.0, 1.0);
  if (inside <= 0.0) discard;
  vec4 fill = texel(first + 1);
  vec4 border = texel(first + 2);
  float line = border.a * clamp(0.5 + (away + max(sizes.y, 1.2 * pixel)) / pixel, 0.0, 1.0);
  result = mix(vec4(fill.rgb, 1.0) * fill.a, vec4(border.rgb, 1.0), line) * inside * sizes.w;
}`;
