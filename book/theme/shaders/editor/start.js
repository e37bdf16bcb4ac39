// What `loadShaderEditor` gives a page.
/* global ShaderBenches, ShaderEditor, explainLog */
"use strict";

window.shaderEditor = { ShaderBenches, ShaderEditor, explainLog };
