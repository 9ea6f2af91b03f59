"""Every use of Numba's private parts. They only buy speed, so each is skipped if it is missing.

Numba optimises every rule and makes machine code of it, and then again in each of its callers.
Here rules stay as LLVM IR until the driver has them all, which takes about half the time.
"""

import pickle
import pkgutil
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import SimpleNamespace
from typing import Any

from llvmlite import binding as llvm

from cardkit.progress import stop_if_asked


def _find(name: str, *attributes: str) -> Any:
    """The named part of `numba.core`, or None if it or one of its attributes is missing."""
    try:
        part = pkgutil.resolve_name(f"numba.core.{name}")
    except (ImportError, AttributeError):
        return None
    return part if all(hasattr(part, attribute) for attribute in attributes) else None


def _own_lowering() -> Any:
    try:
        from cardkit.engine.numba_lowering import DirectLowering
    except ImportError:
        return None
    return DirectLowering


_Library = _find(
    "codegen:JITCodeLibrary",
    "_optimize_functions",
    "_optimize_final_module",
    "_finalize_final_module",
    "_ensure_finalized",
    "_get_module_for_linking",
    "add_linking_library",
)
_Compiler = _find("compiler:Compiler", "compile_extra")
_Result = _find("compiler:CompileResult", "_reduce", "_rebuild")
_context = _find("registry:cpu_target.target_context", "codegen")
_dumps = _find("serialize:dumps")
CAN_STORE = bool(_Result and _context and _dumps)

_Lowering = _find("typed_passes:NativeLowering", "lowering_class") and _own_lowering()

# Steps for what no rule has: `with`, `raise`, inner functions, arithmetic on whole arrays, and
# code that depends on the value of a constant.
_UNUSED = (
    *("WithLifting", "RewriteDynamicRaises", "InlineClosureLikes", "MakeFunctionToJitFunction"),
    *("NopythonRewrites", "DumpParforDiagnostics", "InlineInlinables"),
    *("RewriteSemanticConstants", "DeadBranchPrune", "FindLiterallyCalls", "LiteralUnroll"),
    "LiteralPropagationSubPipelinePass",
)

_interrupted = threading.Event()


@contextmanager
def interrupts_between_steps() -> Iterator[None]:
    """Hold Ctrl-C until a safe point: raised in one of LLVM's callbacks, it would be lost."""
    is_main = threading.current_thread() is threading.main_thread()
    if not is_main or signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield
        return
    signal.signal(signal.SIGINT, lambda number, frame: _interrupted.set())
    try:
        yield
        _stop_if_interrupted()
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)
        _interrupted.clear()


def _stop_if_interrupted() -> None:
    stop_if_asked()
    if _interrupted.is_set():
        raise KeyboardInterrupt


class _Unoptimised(_Library or object):  # type: ignore[misc]
    """Leaves the rules that it calls unlinked, where Numba would copy each into every caller."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.called: list[_Unoptimised] = []

    def add_linking_library(self, library: Any) -> None:
        if isinstance(library, _RuleLibrary):
            library._ensure_finalized()
            self.called.append(library)
        else:
            super().add_linking_library(library)

    def own_module(self) -> Any:
        return super()._get_module_for_linking()

    def link_rules_into(self, module: Any) -> None:
        reached: dict[_Unoptimised, None] = {}

        def visit(caller: _Unoptimised) -> None:
            for library in caller.called:
                if library not in reached:
                    visit(library)
                    reached[library] = None

        visit(self)
        # Callers first, since LLVM takes in only what is already asked for.
        for library in reversed(reached):
            module.link_in(library.own_module(), preserve=True)

    def _optimize_functions(self, module: Any) -> None:
        _stop_if_interrupted()
        module.data_layout = self._codegen._data_layout


class _RuleLibrary(_Unoptimised):
    # With no machine code, there is nowhere to store the Python environment; rules use none.
    codegen = SimpleNamespace(set_env=lambda name, environment: None)

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True

    def _get_module_for_linking(self) -> Any:
        """For a caller that Numba compiles in its own way."""
        module = self.own_module().clone()
        self.link_rules_into(module)
        return module

    def get_pointer_to_function(self, name: str) -> int:
        self._ensure_finalized()
        return 0


class _DriverLibrary(_Unoptimised):
    def _optimize_final_module(self) -> None:
        self.link_rules_into(self._final_module)
        # Private rules are inlined more freely, and no other game's code can link to them.
        for function in self._final_module.functions:
            if not function.is_declaration and function.linkage.name == "linkonce_odr":
                function.linkage = "internal"
        # Loops over a hand are short: unrolled or vectorised, they compile and run more slowly.
        options = llvm.create_pipeline_tuning_options(speed_level=2)
        options.loop_unrolling = options.loop_vectorization = options.loop_interleaving = False
        options.slp_vectorization = False
        builder = llvm.create_pass_builder(self._codegen._tm, options)
        _stop_if_interrupted()
        builder.getModulePassManager().run(self._final_module, builder)
        _stop_if_interrupted()


class RuleCompiler(_Compiler or object):  # type: ignore[misc]
    """For a function that only compiled code calls."""

    library: type[_Unoptimised] = _RuleLibrary

    def compile_extra(self, function: Callable[..., Any]) -> Any:
        _stop_if_interrupted()
        self.state.library = self.library(self.state.targetctx.codegen(), function.__qualname__)
        self.state.library.enable_object_caching()
        return super().compile_extra(function)

    def define_pipelines(self) -> Any:
        pipelines = super().define_pipelines()
        for pipeline in pipelines:
            pipeline.passes = [
                (_Lowering if _Lowering and step is _Lowering.__base__ else step, description)
                for step, description in pipeline.passes
                if step.__name__ not in _UNUSED
            ]
            pipeline.finalize()
        return pipelines


class DriverCompiler(RuleCompiler):
    """For the function that Python calls."""

    library = _DriverLibrary


COMPILER_OPTIONS: dict[str, Any] = {"error_model": "numpy"}
if _find("cpu:CPUTargetOptions", "_nrt", "no_cfunc_wrapper"):
    # Counting references to arrays would cost more than most rules do.
    COMPILER_OPTIONS |= {"_nrt": False, "no_cfunc_wrapper": True}
RULE_OPTIONS, DRIVER_OPTIONS = {**COMPILER_OPTIONS}, {**COMPILER_OPTIONS, "nogil": True}
if _Library and _Compiler and _context and hasattr(_context.codegen(), "_tm"):
    RULE_OPTIONS["pipeline_class"], DRIVER_OPTIONS["pipeline_class"] = RuleCompiler, DriverCompiler


def processor() -> object:
    """What identifies the processor that machine code is made for."""
    return _context.codegen().magic_tuple() if CAN_STORE else None


def dump_code(result: Any) -> bytes:
    if result.library.has_dynamic_globals:  # it holds addresses that are this process's alone
        raise TypeError("the rules read a large global array: pass it in Match.side_arrays")
    return bytes(_dumps(result._reduce()))


def load_code(dispatcher: Any, payload: bytes) -> None:
    dispatcher.add_overload(_Result._rebuild(_context, *pickle.loads(payload)))
