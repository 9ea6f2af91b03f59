"""Shorter LLVM code for the few things that rules do all the time.

Numba writes dozens of instructions for `s.hands[seat, place]`, which LLVM must then take out
again. Whatever is not known here is left to Numba. These are private parts of it, too.
"""

import operator
from typing import Any

from numba.core import cgutils, ir
from numba.core.compiler_machinery import register_pass
from numba.core.lowering import Lower
from numba.core.typed_passes import NativeLowering
from numba.core.types import Array, NestedArray, Record, boolean, float64, int64
from numba.core.types.containers import BaseTuple
from numba.core.types.misc import unliteral

_NUMBERS = (int64, float64)


class _DirectLower(Lower):  # type: ignore[misc]
    def lower_inst(self, inst: Any) -> None:
        if isinstance(inst, ir.Del):  # rules count no references, so there is nothing to release
            return
        if isinstance(inst, ir.SetAttr) and self._is_number_field(inst.target, inst.attr):
            kind = self.typeof(inst.target.name).typeof(inst.attr)
            place = self._field(inst.target, inst.attr, kind)
            self.builder.store(self._load(inst.value, kind), place)
        else:
            super().lower_inst(inst)

    def lower_assign(self, kind: Any, inst: Any) -> Any:
        value = inst.value
        if getattr(value, "op", None) == "getattr":
            if self._is_number_field(value.value, value.attr):
                own = self.typeof(value.value.name).typeof(value.attr)
                loaded = self.builder.load(self._field(value.value, value.attr, own))
                return self.context.cast(self.builder, loaded, own, kind)
            if isinstance(kind, NestedArray) and self._is_state(value.value):
                return self._array(kind, self._field(value.value, value.attr, kind.dtype))
        return super().lower_assign(kind, inst)

    def lower_getitem(self, kind: Any, expr: Any, array: Any, index: Any, signature: Any) -> Any:
        if (place := self._cell(array, index)) is None:
            return super().lower_getitem(kind, expr, array, index, signature)
        return self.context.cast(
            self.builder, self.builder.load(place), signature.return_type, kind
        )

    def lower_setitem(self, array: Any, index: Any, value: Any, signature: Any) -> None:
        if (place := self._cell(array, index)) is None:
            super().lower_setitem(array, index, value, signature)
        else:
            self.builder.store(self._load(value, self.typeof(array.name).dtype), place)

    def lower_binop(self, kind: Any, expr: Any, op: Any) -> Any:
        """Numba first tries three ways for constants, which only a power has."""
        if op in (operator.pow, operator.ipow):
            return super().lower_binop(kind, expr, op)
        signature = self.fndesc.calltypes[expr]
        sides = list(map(self._load, (expr.lhs, expr.rhs), signature.args))
        result = self.context.get_function(op, signature)(self.builder, sides)
        return self.context.cast(self.builder, result, signature.return_type, kind)

    def lower_call(self, kind: Any, expr: Any) -> Any:
        called = getattr(self.typeof(expr.func.name), "typing_key", None)
        signature = self.fndesc.calltypes[expr]
        result = signature.return_type
        if called in (int, min, max) and result == int64 and not expr.vararg:
            kinds = {unliteral(each) for each in signature.args}
            if kinds <= {int64, boolean}:
                best, *others = (self._load(each, result) for each in expr.args)
                for other in others:
                    wins = self.builder.icmp_signed("<" if called is min else ">", other, best)
                    best = self.builder.select(wins, other, best)
                return self.context.cast(self.builder, best, result, kind)
        return super().lower_call(kind, expr)

    def _load(self, variable: Any, kind: Any) -> Any:
        value = self.loadvar(variable.name)
        return self.context.cast(self.builder, value, self.typeof(variable.name), kind)

    def _is_state(self, variable: Any) -> bool:
        return isinstance(self.typeof(variable.name), Record)

    def _is_number_field(self, state: Any, name: str) -> bool:
        return self._is_state(state) and self.typeof(state.name).typeof(name) in _NUMBERS

    def _field(self, state: Any, name: str, kind: Any) -> Any:
        offset, record = self.typeof(state.name).offset(name), self.loadvar(state.name)
        return cgutils.get_record_member(
            self.builder, record, offset, self.context.get_data_type(kind)
        )

    def _array(self, kind: Any, data: Any) -> Any:
        model = self.context.data_model_manager[kind]
        known = {
            "nitems": kind.nitems,
            "itemsize": kind.size,
            "shape": list(kind.shape),
            "strides": list(kind.strides),
        }
        empty = model.get_value_type()([known.get(name) for name in model._fields])
        return model.set(self.builder, empty, data, "data")

    def _cell(self, array: Any, index: Any) -> Any:
        """The address of one number in an array. None for any other kind of indexing.

        Only a constant may count from the end, so no other index is tested for its sign.
        """
        kind, index_kind = self.typeof(array.name), self.typeof(index.name)
        is_tuple = isinstance(index_kind, BaseTuple)
        kinds = list(index_kind) if is_tuple else [index_kind]
        if not (
            isinstance(kind, Array)
            and (kind.dtype in _NUMBERS and kind.layout == "C" and kind.ndim == len(kinds))
            and all(unliteral(each) == int64 for each in kinds)
            and all(getattr(each, "literal_value", 0) >= 0 for each in kinds)
        ):
            return None
        builder, model = self.builder, self.context.data_model_manager[kind]
        value, given = self.loadvar(array.name), self.loadvar(index.name)
        offset = None
        for axis, place in enumerate(cgutils.unpack_tuple(builder, given) if is_tuple else [given]):
            if offset is None and not self.context.enable_boundscheck:
                offset = place
                continue
            length = builder.extract_value(value, [model.get_field_position("shape"), axis])
            if self.context.enable_boundscheck:
                cgutils.do_boundscheck(self.context, builder, place, length, axis)
            offset = place if offset is None else builder.add(builder.mul(offset, length), place)
        return builder.gep(model.get(builder, value, "data"), [offset], inbounds=True)


@register_pass(mutates_CFG=True, analysis_only=False)
class DirectLowering(NativeLowering):  # type: ignore[misc]
    _name = "cardkit_lowering"
    lowering_class = _DirectLower
