# Assembler macros for x86_64.rs, in AT&T syntax. Every kernel writes its result at %rdi and
# returns that address. No branch and no address depends on a limb.
#
# A window of up to 11 limbs lives in registers. A row adds digit * a to it on two carry chains
# and shifts it down one limb, so all rows are alike and form a loop that is small in the micro-op
# cache. Longer operands are cut into blocks of nearly equal width, one pass per block.
.ifndef .Ltz_defined
.set .Ltz_defined, 1

# The frame of a product. The last two entries are for reductions of several blocks.
.set .Ltz_zero, 0
.set .Ltz_delta, 8
.set .Ltz_end, 16
# Offset 24 holds the retiring limb of a row when no register is free.
.set .Ltz_out, 32
.set .Ltz_a, 40
.set .Ltz_b, 48
.set .Ltz_digits, 56
.set .Ltz_buffer, 144

# Runs op with the index, the register below and the register of each limb in [from, to).
.macro tz_each from, to, op, args:vararg
  tz_limb \from, \to, \op, 0, %r8, %r8, \args
  tz_limb \from, \to, \op, 1, %r8, %r9, \args
  tz_limb \from, \to, \op, 2, %r9, %r10, \args
  tz_limb \from, \to, \op, 3, %r10, %r11, \args
  tz_limb \from, \to, \op, 4, %r11, %rcx, \args
  tz_limb \from, \to, \op, 5, %rcx, %rbx, \args
  tz_limb \from, \to, \op, 6, %rbx, %rbp, \args
  tz_limb \from, \to, \op, 7, %rbp, %r12, \args
  tz_limb \from, \to, \op, 8, %r12, %r13, \args
  tz_limb \from, \to, \op, 9, %r13, %r14, \args
  tz_limb \from, \to, \op, 10, %r14, %r15, \args
.endm
.macro tz_limb from, to, op, j, below, reg, args:vararg
  .if (\j >= \from) && (\j < \to)
    \op \j, \below, \reg, \args
  .endif
.endm
.macro tz_read j, below, reg, insn, at, base
  \insn (8*(\j+\at))(\base), \reg
.endm
.macro tz_write j, below, reg, at, base
  mov \reg, (8*(\j+\at))(\base)
.endm
.macro tz_on j, below, reg, insn
  \insn \reg
.endm
.macro tz_with j, below, reg, insn, source
  \insn \source, \reg
.endm
.macro tz_clear j, below, reg, unused
  xor \reg, \reg
.endm
.macro tz_pop j, below, reg, wanted
  .if \j == \wanted
    pop \reg
  .endif
.endm

# Saves and restores the callee-saved registers among the first `count` of the window.
.macro tz_enter count
  tz_each 5, \count, tz_on, push
.endm
.macro tz_leave count
  .irp k, 10, 9, 8, 7, 6, 5
    tz_each 5, \count, tz_pop, \k
  .endr
  mov %rdi, %rax
  ret
.endm

# Runs op once per block of n limbs, with .Ltz_at its offset and .Ltz_w its width.
.macro tz_blocks n, op, args:vararg
  .set .Ltz_at, 0
  .set .Ltz_left, (\n+10)/11
  .rept .Ltz_left
    .set .Ltz_w, (\n-.Ltz_at+.Ltz_left-1)/.Ltz_left
    \op \n, \args
    .set .Ltz_at, .Ltz_at+.Ltz_w
    .set .Ltz_left, .Ltz_left-1
  .endr
.endm
.macro tz_widest n
  .set .Ltz_regs, (\n+(\n+10)/11-1)/((\n+10)/11)
.endm

# window = window (op) memory, on one carry chain that `first` starts.
.macro tz_chain w, first, next, at, base
  tz_each 0, 1, tz_read, \first, \at, \base
  tz_each 1, \w, tz_read, \next, \at, \base
.endm

# out = x (op) y over n limbs, through one register.
.macro tz_stream n, first, next, x_at, x, y_at, y, out_at, out
  .set .Ltz_i, 0
  .rept \n
    mov (8*(.Ltz_i+\x_at))(\x), %r8
    .if .Ltz_i == 0
      \first (8*(\y_at))(\y), %r8
    .else
      \next (8*(.Ltz_i+\y_at))(\y), %r8
    .endif
    mov %r8, (8*(.Ltz_i+\out_at))(\out)
    .set .Ltz_i, .Ltz_i+1
  .endr
.endm

# ---- Additions, in baseline instructions ----

# A value, at limb `at` of the result and also in the window if it fits, is corrected by the p at
# %rax. %rdx is minus the carry or borrow that the value left.
.macro tz_settle n, at, first, next
  .if \n <= 11
    tz_chain \n, \first, \next, 0, %rax
  .else
    lea (-8*\n)(%rsp), %rsp
    tz_stream \n, \first, \next, \at, %rdi, 0, %rax, 0, %rsp
  .endif
  # The carry flag says to keep the value as it was.
  .ifc \first, sub
    sbb $0, %rdx
  .else
    cmp $1, %rdx
  .endif
  .if \n <= 11
    tz_each 0, \n, tz_read, cmovc, \at, %rdi
    tz_each 0, \n, tz_write, \at, %rdi
  .else
    tz_stream \n, cmovc, cmovc, 0, %rsp, \at, %rdi, \at, %rdi
    lea (8*\n)(%rsp), %rsp
  .endif
.endm

# (%rsi) op (%rdx) modulo (%rcx) * 2^(64 low), over low + n limbs.
.macro tz_modular n, low, first, next, undo_first, undo_next
  .set .Ltz_regs, 0
  mov %rcx, %rax
  .if \n <= 11
    .set .Ltz_regs, \n
    tz_enter \n
    tz_stream \low, \first, \next, 0, %rsi, 0, %rdx, 0, %rdi
    tz_each 0, \n, tz_read, mov, \low, %rsi
    .if \low
      tz_chain \n, \next, \next, \low, %rdx
    .else
      tz_chain \n, \first, \next, 0, %rdx
    .endif
    tz_each 0, \n, tz_write, \low, %rdi
  .else
    tz_stream (\low+\n), \first, \next, 0, %rsi, 0, %rdx, 0, %rdi
  .endif
  sbb %rdx, %rdx
  tz_settle \n, \low, \undo_first, \undo_next
  tz_leave .Ltz_regs
.endm

# (%rsi) op (%rdx) over n limbs, with no correction.
.macro tz_plain n, first, next
  tz_stream \n, \first, \next, 0, %rsi, 0, %rdx, 0, %rdi
  tz_leave 0
.endm

# The sum of the terms whose addresses are at %rsi: `plus` added, then `minus` subtracted. %rdx
# queues one carry per term from each block to the next.
.macro tz_sum n, plus, minus
  tz_widest \n
  tz_enter .Ltz_regs
  tz_blocks \n, tz_sum_block, \plus, \minus
  tz_leave .Ltz_regs
.endm
.macro tz_sum_block n, plus, minus
  mov (%rsi), %rax
  tz_each 0, .Ltz_w, tz_read, mov, .Ltz_at, %rax
  .set .Ltz_term, 1
  .rept \plus-1
    tz_sum_term (\plus+\minus), add, adc
  .endr
  .rept \minus
    tz_sum_term (\plus+\minus), sub, sbb
  .endr
  tz_each 0, .Ltz_w, tz_write, .Ltz_at, %rdi
.endm
.macro tz_sum_term terms, first, next
  mov (8*.Ltz_term)(%rsi), %rax
  .if .Ltz_at
    .if .Ltz_left > 1
      bt $(\terms-2), %rdx
    .else
      bt $(\terms-1-.Ltz_term), %rdx
    .endif
    tz_chain .Ltz_w, \next, \next, .Ltz_at, %rax
  .else
    tz_chain .Ltz_w, \first, \next, 0, %rax
  .endif
  .if .Ltz_left > 1
    adc %rdx, %rdx
  .endif
  .set .Ltz_term, .Ltz_term+1
.endm

# ---- Products, with ADX and BMI2 ----

# Narrow windows leave %r15 for the retiring limb and %r14 for the distance to the digits.
.macro tz_open n, frame
  tz_widest \n
  .set .Ltz_spare, .Ltz_regs <= 9
  .set .Ltz_frame, \frame
  tz_enter .Ltz_regs
  .if .Ltz_spare
    push %r14
    push %r15
  .endif
  sub $.Ltz_frame, %rsp
  movq $0, (.Ltz_zero)(%rsp)
  mov %rdi, (.Ltz_out)(%rsp)
  mov %rsi, (.Ltz_a)(%rsp)
  mov %rdx, (.Ltz_b)(%rsp)
.endm
.macro tz_close
  add $.Ltz_frame, %rsp
  .if .Ltz_spare
    pop %r15
    pop %r14
  .endif
  tz_leave .Ltz_regs
.endm

# The first limb of a row leaves the retiring limb in %rax.
.macro tz_head j, below, reg, spill
  xor %eax, %eax
  mov \reg, \spill
  mulx (8*\j)(%rsi), %rax, \reg
  adcx \spill, %rax
.endm
.macro tz_step j, below, reg, unused
  adox \reg, \below
  mulx (8*\j)(%rsi), %rax, \reg
  adcx %rax, \below
.endm
.macro tz_top j, below, reg, unused
  adox (.Ltz_zero)(%rsp), \reg
  adc $0, \reg
.endm
.macro tz_tail from
  tz_each (\from+1), .Ltz_w, tz_step, 0
  tz_each (.Ltz_w-1), .Ltz_w, tz_top, 0
.endm

# A row onto an empty window needs one carry chain.
.macro tz_fresh_head j, below, reg, at
  xor %eax, %eax
  mulx (8*\j)(%rsi), %rax, \reg
  mov %rax, (8*\at)(%rdi)
.endm
.macro tz_fresh_step j, below, reg, unused
  mulx (8*\j)(%rsi), %rax, \reg
  adc %rax, \below
.endm
.macro tz_fresh_row from
  tz_each \from, (\from+1), tz_fresh_head, \from
  tz_each (\from+1), .Ltz_w, tz_fresh_step, 0
  tz_each (.Ltz_w-1), .Ltz_w, tz_with, adc, $0
.endm

# `count` rows of (%rsi), whose digits start at %rdx. They retire to %rdi, which moves on, and
# add to what is there if `accumulate`.
.macro tz_rows count, accumulate
  lea (8*\count)(%rdi), %rax
  mov %rax, (.Ltz_end)(%rsp)
  sub %rdi, %rdx
  .if .Ltz_spare
    mov %rdx, %r14
  .else
    mov %rdx, (.Ltz_delta)(%rsp)
  .endif
2:
  .if .Ltz_spare
    mov (%rdi,%r14), %rdx
    tz_each 0, 1, tz_head, %r15
  .else
    mov (.Ltz_delta)(%rsp), %rdx
    mov (%rdi,%rdx), %rdx
    tz_each 0, 1, tz_head, 24(%rsp)
  .endif
  .if \accumulate
    adox (%rdi), %rax
  .endif
  mov %rax, (%rdi)
  tz_tail 0
  add $8, %rdi
  cmp (.Ltz_end)(%rsp), %rdi
  jne 2b
.endm

# Points %rdi and %rsi at the current block of the result and of a, and %rdx at `digits`.
.macro tz_next_block digits
  mov (.Ltz_out)(%rsp), %rdi
  mov (.Ltz_a)(%rsp), %rsi
  mov (\digits)(%rsp), %rdx
  add $(8*.Ltz_at), %rdi
  add $(8*.Ltz_at), %rsi
  tz_each 0, .Ltz_w, tz_clear, 0
.endm

# (%rsi) * (%rdx).
.macro tz_mul n
  tz_open \n, .Ltz_digits
  tz_blocks \n, tz_mul_block, 0
  mov (.Ltz_out)(%rsp), %rdi
  tz_close
.endm
.macro tz_mul_block n, unused
  .if .Ltz_at
    tz_next_block .Ltz_b
    tz_rows \n, 1
  .else
    mov (%rdx), %rdx
    tz_fresh_row 0
    mov (.Ltz_b)(%rsp), %rdx
    add $8, %rdx
    add $8, %rdi
    tz_rows (\n-1), 0
  .endif
  tz_each 0, .Ltz_w, tz_write, 0, %rdi
.endm

# (%rsi) squared: the products of distinct limbs, then one pass that doubles them and adds the
# squares. A block meets the limbs below it in rows, then its own in a triangle.
.macro tz_square n
  tz_open \n, .Ltz_digits
  tz_blocks \n, tz_square_block, 0
  mov (.Ltz_out)(%rsp), %rdi
  mov (.Ltz_a)(%rsp), %rsi
  xor %eax, %eax
  .set .Ltz_i, 0
  .rept \n
    mov (8*.Ltz_i)(%rsi), %rdx
    mulx %rdx, %rax, %rcx
    mov (16*.Ltz_i)(%rdi), %r8
    mov (16*.Ltz_i+8)(%rdi), %r9
    adcx %r8, %r8
    adox %rax, %r8
    adcx %r9, %r9
    adox %rcx, %r9
    mov %r8, (16*.Ltz_i)(%rdi)
    mov %r9, (16*.Ltz_i+8)(%rdi)
    .set .Ltz_i, .Ltz_i+1
  .endr
  tz_close
.endm
.macro tz_square_block n, unused
  .if .Ltz_at
    tz_next_block .Ltz_a
    tz_rows .Ltz_at, 1
  .else
    xor %r8d, %r8d
  .endif
  mov %r8, (%rdi)
  # Row i uses the window from limb i + 1 up, and retires two limbs.
  .set .Ltz_i, 0
  .rept .Ltz_w-1
    mov (8*.Ltz_i)(%rsi), %rdx
    .if .Ltz_at+.Ltz_i
      tz_each (.Ltz_i+1), (.Ltz_i+2), tz_head, %r8
      mov %rax, (16*.Ltz_i+8)(%rdi)
      tz_tail (.Ltz_i+1)
    .else
      tz_fresh_row 1
    .endif
    tz_each (.Ltz_i+1), (.Ltz_i+2), tz_write, (.Ltz_i+1), %rdi
    .set .Ltz_i, .Ltz_i+1
  .endr
  xor %eax, %eax
  mov %rax, (16*.Ltz_w-8)(%rdi)
.endm

# The Montgomery reduction of (%rsi), with the constants at %rdx. The low half alone is reduced,
# so no carry runs on, and the high half is added last. A signed input gains p R / 2, which puts
# the result in (0, 2p).
.macro tz_reduce n, signed
  .if \n <= 11
    tz_open \n, .Ltz_digits
    .set .Ltz_w, \n
    tz_each 0, \n, tz_read, mov, 0, %rsi
    .if \signed
      tz_each (\n-1), \n, tz_with, btc, $63
    .endif
    mov %rdx, %rsi
    tz_cancel \n, \n
    mov %rsi, %rax
    mov (.Ltz_a)(%rsp), %rsi
    mov (.Ltz_out)(%rsp), %rdi
    .if \signed
      btq $63, (8*\n-8)(%rsi)
      tz_chain \n, adc, adc, \n, %rax
    .endif
    tz_chain \n, add, adc, \n, %rsi
    tz_each 0, \n, tz_write, 0, %rdi
  .else
    tz_open \n, (.Ltz_buffer+16*\n)
    .set .Ltz_i, 0
    .rept \n
      mov (8*.Ltz_i)(%rsi), %rax
      .if \signed && (.Ltz_i == \n-1)
        btc $63, %rax
      .endif
      mov %rax, (.Ltz_buffer+8*.Ltz_i)(%rsp)
      .set .Ltz_i, .Ltz_i+1
    .endr
    tz_blocks \n, tz_reduce_block, 0
    mov (.Ltz_b)(%rsp), %rax
    mov (.Ltz_a)(%rsp), %rsi
    mov (.Ltz_out)(%rsp), %rdi
    .if \signed
      btq $63, (8*\n-8)(%rsi)
      tz_stream \n, adc, adc, (.Ltz_buffer/8+\n), %rsp, \n, %rax, (.Ltz_buffer/8+\n), %rsp
    .endif
    tz_stream \n, add, adc, (.Ltz_buffer/8+\n), %rsp, \n, %rsi, 0, %rdi
  .endif
  tz_finish \n, \signed
  tz_close
.endm
.macro tz_finish n, signed
  .if \signed
    xor %edx, %edx
  .else
    sbb %rdx, %rdx
  .endif
  tz_settle \n, 0, sub, sbb
.endm

# Rows that each cancel the lowest limb of the window. With several blocks, the digits are kept.
.macro tz_cancel n, rows
  mov $(-\rows), %rdi
2:
  tz_cancel_row \n
  inc %rdi
  jnz 2b
.endm
.macro tz_cancel_row n
  mov %r8, %rdx
  imul (16*\n)(%rsi), %rdx
  .if \n > 11
    mov %rdx, (.Ltz_digits+8*.Ltz_w)(%rsp,%rdi,8)
  .endif
  xor %eax, %eax
  # The cancelled limb carries exactly when it is not zero.
  adcx (16*\n+8)(%rsi), %r8
  mulx (%rsi), %rax, %r8
  tz_tail 0
.endm
.macro tz_reduce_block n, unused
  mov (.Ltz_b)(%rsp), %rsi
  tz_each 0, .Ltz_w, tz_read, mov, (.Ltz_buffer/8+.Ltz_at), %rsp
  tz_cancel \n, .Ltz_w
  lea (8*.Ltz_w)(%rsi), %rdx
  lea (.Ltz_digits)(%rsp), %rsi
  lea (.Ltz_buffer+8*(.Ltz_at+.Ltz_w))(%rsp), %rdi
  tz_rows (\n-.Ltz_w), 1
  tz_each 0, .Ltz_w, tz_write, 0, %rdi
.endm

# ---- Up to four limbs, unrolled: every address then fits in a register ----

# As tz_mul, with %rcx for the digits. The frame is only its zero.
.macro tz_short_mul n
  .set .Ltz_w, \n
  push %rbx
  push $0
  mov %rdx, %rcx
  mov (%rdx), %rdx
  tz_fresh_row 0
  .set .Ltz_i, 1
  .rept \n-1
    mov (8*.Ltz_i)(%rcx), %rdx
    tz_each 0, 1, tz_head, %rbx
    mov %rax, (8*.Ltz_i)(%rdi)
    tz_tail 0
    .set .Ltz_i, .Ltz_i+1
  .endr
  tz_each 0, \n, tz_write, \n, %rdi
  pop %rax
  pop %rbx
  tz_leave 0
.endm

# As tz_reduce, with %rcx for the input.
.macro tz_short_reduce n, signed
  .set .Ltz_w, \n
  push $0
  mov %rsi, %rcx
  mov %rdx, %rsi
  tz_each 0, \n, tz_read, mov, 0, %rcx
  .if \signed
    tz_each (\n-1), \n, tz_with, btc, $63
  .endif
  .rept \n
    tz_cancel_row \n
  .endr
  pop %rax
  mov %rsi, %rax
  .if \signed
    btq $63, (8*\n-8)(%rcx)
    tz_chain \n, adc, adc, \n, %rax
  .endif
  tz_chain \n, add, adc, \n, %rcx
  tz_each 0, \n, tz_write, 0, %rdi
  tz_finish \n, \signed
  tz_leave 0
.endm

.endif
