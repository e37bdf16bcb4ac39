//! The functions of OpenGL 3.3 core, by how many arguments they take.

use std::ffi::c_void;

use crate::call_gl;
use crate::number::Number;

/// WebAssembly checks the types of an indirect call, so each function needs a stand-in of
/// its own signature. The compiler takes that from the `gl` crate.
macro_rules! forward {
    (@one $name:ident ($($value:ident: $type:ident),*)) => {{
        extern "system" fn send<$($type: Number,)* R: Number>($($value: $type),*) -> R {
            R::from_f64(call_gl(stringify!($name), &[$($value.to_f64()),*]))
        }
        fn like<$($type: Number,)* R: Number>(_: unsafe fn($($type),*) -> R) -> *const c_void {
            send::<$($type,)* R> as *const c_void
        }
        gl::$name::load_with(giving(like(gl::$name)));
    }};
    ($arguments:tt $($name:ident)*) => { $(forward!(@one $name $arguments);)* };
}

/// One type of closure for all the functions, where 343 would swell the page.
fn giving(address: *const c_void) -> impl Fn(&str) -> *const c_void {
    move |_| address
}

pub fn load() {
    forward! {
        ()
        CreateProgram EndConditionalRender EndTransformFeedback Finish Flush GetError
    }
    forward! {
        (a: A)
        ActiveTexture BeginTransformFeedback BindVertexArray BlendEquation
        CheckFramebufferStatus Clear ClearDepth ClearStencil CompileShader CreateShader
        CullFace DeleteProgram DeleteShader DeleteSync DepthFunc DepthMask Disable
        DisableVertexAttribArray DrawBuffer Enable EnableVertexAttribArray EndQuery
        FrontFace GenerateMipmap IsBuffer IsEnabled IsFramebuffer IsProgram IsQuery
        IsRenderbuffer IsSampler IsShader IsSync IsTexture IsVertexArray LineWidth
        LinkProgram LogicOp PointSize PrimitiveRestartIndex ProvokingVertex ReadBuffer
        StencilMask UnmapBuffer UseProgram ValidateProgram
    }
    forward! {
        (a: A, b: B)
        AttachShader BeginConditionalRender BeginQuery BindBuffer BindFramebuffer
        BindRenderbuffer BindSampler BindTexture BlendEquationSeparate BlendFunc
        ClampColor DeleteBuffers DeleteFramebuffers DeleteQueries DeleteRenderbuffers
        DeleteSamplers DeleteTextures DeleteVertexArrays DepthRange DetachShader
        Disablei DrawBuffers Enablei FenceSync GenBuffers GenFramebuffers GenQueries
        GenRenderbuffers GenSamplers GenTextures GenVertexArrays GetAttribLocation
        GetBooleanv GetDoublev GetFloatv GetFragDataIndex GetFragDataLocation
        GetInteger64v GetIntegerv GetStringi GetUniformBlockIndex GetUniformLocation
        Hint IsEnabledi MapBuffer PixelStoref PixelStorei PointParameterf
        PointParameterfv PointParameteri PointParameteriv PolygonMode PolygonOffset
        QueryCounter SampleCoverage SampleMaski StencilMaskSeparate Uniform1f Uniform1i
        Uniform1ui VertexAttrib1d VertexAttrib1dv VertexAttrib1f VertexAttrib1fv
        VertexAttrib1s VertexAttrib1sv VertexAttrib2dv VertexAttrib2fv VertexAttrib2sv
        VertexAttrib3dv VertexAttrib3fv VertexAttrib3sv VertexAttrib4Nbv
        VertexAttrib4Niv VertexAttrib4Nsv VertexAttrib4Nubv VertexAttrib4Nuiv
        VertexAttrib4Nusv VertexAttrib4bv VertexAttrib4dv VertexAttrib4fv
        VertexAttrib4iv VertexAttrib4sv VertexAttrib4ubv VertexAttrib4uiv
        VertexAttrib4usv VertexAttribDivisor VertexAttribI1i VertexAttribI1iv
        VertexAttribI1ui VertexAttribI1uiv VertexAttribI2iv VertexAttribI2uiv
        VertexAttribI3iv VertexAttribI3uiv VertexAttribI4bv VertexAttribI4iv
        VertexAttribI4sv VertexAttribI4ubv VertexAttribI4uiv VertexAttribI4usv
    }
    forward! {
        (a: A, b: B, c: C)
        BindAttribLocation BindBufferBase BindFragDataLocation ClearBufferfv
        ClearBufferiv ClearBufferuiv ClientWaitSync DrawArrays FlushMappedBufferRange
        GetBooleani_v GetBufferParameteri64v GetBufferParameteriv GetBufferPointerv
        GetCompressedTexImage GetInteger64i_v GetIntegeri_v GetMultisamplefv
        GetProgramiv GetQueryObjecti64v GetQueryObjectiv GetQueryObjectui64v
        GetQueryObjectuiv GetQueryiv GetRenderbufferParameteriv GetSamplerParameterIiv
        GetSamplerParameterIuiv GetSamplerParameterfv GetSamplerParameteriv GetShaderiv
        GetTexParameterIiv GetTexParameterIuiv GetTexParameterfv GetTexParameteriv
        GetUniformfv GetUniformiv GetUniformuiv GetVertexAttribIiv GetVertexAttribIuiv
        GetVertexAttribPointerv GetVertexAttribdv GetVertexAttribfv GetVertexAttribiv
        SamplerParameterIiv SamplerParameterIuiv SamplerParameterf SamplerParameterfv
        SamplerParameteri SamplerParameteriv StencilFunc StencilOp TexBuffer
        TexParameterIiv TexParameterIuiv TexParameterf TexParameterfv TexParameteri
        TexParameteriv Uniform1fv Uniform1iv Uniform1uiv Uniform2f Uniform2fv Uniform2i
        Uniform2iv Uniform2ui Uniform2uiv Uniform3fv Uniform3iv Uniform3uiv Uniform4fv
        Uniform4iv Uniform4uiv UniformBlockBinding VertexAttrib2d VertexAttrib2f
        VertexAttrib2s VertexAttribI2i VertexAttribI2ui WaitSync
    }
    forward! {
        (a: A, b: B, c: C, d: D)
        BindFragDataLocationIndexed BlendColor BlendFuncSeparate BufferData
        BufferSubData ClearBufferfi ClearColor ColorMask DrawArraysInstanced
        DrawElements FramebufferRenderbuffer FramebufferTexture GetActiveUniformBlockiv
        GetAttachedShaders GetBufferSubData GetFramebufferAttachmentParameteriv
        GetProgramInfoLog GetShaderInfoLog GetShaderSource GetTexLevelParameterfv
        GetTexLevelParameteriv GetUniformIndices MapBufferRange MultiDrawArrays
        RenderbufferStorage Scissor ShaderSource StencilFuncSeparate StencilOpSeparate
        TransformFeedbackVaryings Uniform3f Uniform3i Uniform3ui UniformMatrix2fv
        UniformMatrix2x3fv UniformMatrix2x4fv UniformMatrix3fv UniformMatrix3x2fv
        UniformMatrix3x4fv UniformMatrix4fv UniformMatrix4x2fv UniformMatrix4x3fv
        VertexAttrib3d VertexAttrib3f VertexAttrib3s VertexAttribI3i VertexAttribI3ui
        VertexAttribP1ui VertexAttribP1uiv VertexAttribP2ui VertexAttribP2uiv
        VertexAttribP3ui VertexAttribP3uiv VertexAttribP4ui VertexAttribP4uiv Viewport
    }
    forward! {
        (a: A, b: B, c: C, d: D, e: E)
        BindBufferRange ColorMaski CopyBufferSubData DrawElementsBaseVertex
        DrawElementsInstanced FramebufferTexture1D FramebufferTexture2D
        FramebufferTextureLayer GetActiveUniformBlockName GetActiveUniformName
        GetActiveUniformsiv GetSynciv GetTexImage MultiDrawElements
        RenderbufferStorageMultisample Uniform4f Uniform4i Uniform4ui VertexAttrib4Nub
        VertexAttrib4d VertexAttrib4f VertexAttrib4s VertexAttribI4i VertexAttribI4ui
        VertexAttribIPointer
    }
    forward! {
        (a: A, b: B, c: C, d: D, e: E, f: F)
        CopyTexSubImage1D DrawElementsInstancedBaseVertex DrawRangeElements
        FramebufferTexture3D MultiDrawElementsBaseVertex TexImage2DMultisample
        VertexAttribPointer
    }
    forward! {
        (a: A, b: B, c: C, d: D, e: E, f: F, g: G)
        CompressedTexImage1D CompressedTexSubImage1D CopyTexImage1D
        DrawRangeElementsBaseVertex GetActiveAttrib GetActiveUniform
        GetTransformFeedbackVarying ReadPixels TexImage3DMultisample TexSubImage1D
    }
    forward! {
        (a: A, b: B, c: C, d: D, e: E, f: F, g: G, h: H)
        CompressedTexImage2D CopyTexImage2D CopyTexSubImage2D TexImage1D
    }
    forward! {
        (a: A, b: B, c: C, d: D, e: E, f: F, g: G, h: H, i: I)
        CompressedTexImage3D CompressedTexSubImage2D CopyTexSubImage3D TexImage2D
        TexSubImage2D
    }
    forward! {
        (a: A, b: B, c: C, d: D, e: E, f: F, g: G, h: H, i: I, j: J)
        BlitFramebuffer TexImage3D
    }
    forward! {
        (a: A, b: B, c: C, d: D, e: E, f: F, g: G, h: H, i: I, j: J, k: K)
        CompressedTexSubImage3D TexSubImage3D
    }
}
