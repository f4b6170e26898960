// Prints what lies in the middle of one chunk of an island.
using System;
using Strata;

using var recipe = Recipe.Preset("island");
recipe["world.seed"] = "Avalon";
using var world = new World(recipe);

var chunk = new Region(480, 480, 65, 65);
var heights = new float[65 * 65];
var biomes = new byte[65 * 65];
world.Map("height", chunk, heights);
world.Map("biome", chunk, biomes);

int middle = heights.Length / 2;
Console.WriteLine($"{world.Legend()[biomes[middle]].Name} at {heights[middle] * world.HeightMetres:F0} m");
Console.WriteLine($"{world.Objects(chunk).Length} objects, {world.Mesh(chunk).Indices.Length / 3} triangles");
