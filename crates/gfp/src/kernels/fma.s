# Assembler macros for fma.rs, in AT&T syntax: four folded products, one to a lane of doubles.
# No branch and no address depends on a limb, and every double is an integer, so none is subnormal.
#
# A digit has 48 bits, and D is 2^48. A column sums its products in two doubles: h, which stays in
# [2^100, 2^101) and so keeps their multiples of D, and l, which gets what h rounded away. In
# units of D, a column is at most 14 + 7.5 after the product and 3.25 + 6.5 more after the fold:
# below the 32 up to which a double is exact.
.ifndef .Ltz_fma_defined
.set .Ltz_fma_defined, 1

# The vectors of the constants, at %rcx.
.set .Ltz4_two52, 0
.set .Ltz4_minus52, 32
.set .Ltz4_two100, 64
.set .Ltz4_middle, 96
.set .Ltz4_unscale, 128
.set .Ltz4_round, 160
.set .Ltz4_unround, 192
.set .Ltz4_carry, 224
.set .Ltz4_table, 256

# The frame, in vectors: the digits of both operands, then the columns.
.set .Ltz4_a, 0
.set .Ltz4_b, 15
.set .Ltz4_c, 30
.set .Ltz4_frame, 60

# Runs op with the index and the registers h and l of each column of a block.
.macro tz4_each count, op, args:vararg
  tz4_one \count, \op, 0, %ymm0, %ymm1, \args
  tz4_one \count, \op, 1, %ymm2, %ymm3, \args
  tz4_one \count, \op, 2, %ymm4, %ymm5, \args
  tz4_one \count, \op, 3, %ymm6, %ymm7, \args
  tz4_one \count, \op, 4, %ymm8, %ymm9, \args
  tz4_one \count, \op, 5, %ymm10, %ymm11, \args
  tz4_one \count, \op, 6, %ymm12, %ymm13, \args
.endm
.macro tz4_one count, op, j, h, l, args:vararg
  .if \j < \count
    \op \j, \h, \l, \args
  .endif
.endm

# Adds %ymm15 times a digit in memory to a column.
.macro tz4_accumulate h, l, digit
  vmovapd \h, %ymm14
  vfmadd231pd \digit, %ymm15, \h
  vsubpd \h, %ymm14, %ymm14
  vfmadd231pd \digit, %ymm15, %ymm14
  vaddpd %ymm14, \l, \l
.endm

# ---- Digits ----

# Stores the low 48 bits of each lane as digit j, by way of the mantissa of 2^52.
.macro tz4_digit reg, j
  vpblendw $0x88, %ymm15, \reg, \reg
  vsubpd %ymm15, \reg, \reg
  vmovapd \reg, (32*(\j))(%rax)
.endm

# The 15 digits of the four values whose addresses are at %rsi, to the vectors at %rax.
.macro tz4_split
  mov (%rsi), %r8
  mov 8(%rsi), %r9
  mov 16(%rsi), %r10
  mov 24(%rsi), %r11
  .irp m, 0, 1, 2, 3, 4, 5, 6
    vmovdqu (12*\m)(%r8), %xmm0
    vmovdqu (12*\m)(%r9), %xmm1
    vinserti128 $1, (12*\m)(%r10), %ymm0, %ymm0
    vinserti128 $1, (12*\m)(%r11), %ymm1, %ymm1
    vpunpcklqdq %ymm1, %ymm0, %ymm2
    vpunpckhqdq %ymm1, %ymm0, %ymm3
    vpsrlq $48, %ymm2, %ymm0
    vpsllq $16, %ymm3, %ymm1
    vpor %ymm1, %ymm0, %ymm0
    tz4_digit %ymm2, 2*\m
    tz4_digit %ymm0, 2*\m+1
  .endr
  vpsrlq $32, %ymm3, %ymm3
  tz4_digit %ymm3, 14
.endm

# ---- The product ----

# l starts at -2^52, which cancels the 2^100 in the h of the column below.
.macro tz4_begin j, h, l, unused
  vmovapd .Ltz4_two100(%rcx), \h
  vmovapd .Ltz4_minus52(%rcx), \l
.endm
.macro tz4_product j, h, l, from, to, shift
  .if (\j >= \from) && (\j < \to)
    tz4_accumulate \h, \l, (32*(\j-\shift))(%rsi)
  .endif
.endm
.macro tz4_end j, h, l, unused
  vfmadd231pd .Ltz4_unscale(%rcx), %ymm13, \l
  vmovapd \l, (32*\j)(%r8)
  vmovapd \h, %ymm13
.endm

# Rows of five products, while the digit of a at %rax rises to %rdx and those of b at %rsi fall.
.macro tz4_rows
3:
  vmovapd (%rax), %ymm15
  tz4_each 5, tz4_product, 0, 5, 0
  add $32, %rax
  sub $32, %rsi
  cmp %rdx, %rax
  jne 3b
.endm

# Columns 0 to 14, five at a time: whole rows, then a triangle. %ymm13 is the h from below.
.macro tz4_low_columns
  vmovapd .Ltz4_two100(%rcx), %ymm13
  lea (32*.Ltz4_c)(%rsp), %r8
  lea (32*(.Ltz4_a+1))(%rsp), %rdx
  mov $3, %r9d
2:
  tz4_each 5, tz4_begin, 0
  mov %rsp, %rax
  lea (32*(.Ltz4_b-1))(%rdx), %rsi
  tz4_rows
  .irp i, 0, 1, 2, 3
    vmovapd (32*\i)(%rax), %ymm15
    tz4_each 5, tz4_product, (\i+1), 5, \i
  .endr
  tz4_each 5, tz4_end, 0
  add $(32*5), %r8
  add $(32*5), %rdx
  dec %r9d
  jnz 2b
.endm

# Columns 15 to 29, five at a time: a triangle, then whole rows.
.macro tz4_high_columns
  lea (32*(.Ltz4_a+5))(%rsp), %r9
  lea (32*(.Ltz4_a+15))(%rsp), %rdx
2:
  tz4_each 5, tz4_begin, 0
  mov %r9, %rax
  lea (32*(.Ltz4_b+10))(%rsp), %rsi
  .irp i, -4, -3, -2, -1
    vmovapd (32*\i)(%rax), %ymm15
    tz4_each 5, tz4_product, 0, (\i+5), \i
  .endr
  cmp %rdx, %rax
  je 4f
  tz4_rows
4:
  tz4_each 5, tz4_end, 0
  add $(32*5), %r8
  add $(32*5), %r9
  cmp %rdx, %r9
  jbe 2b
.endm

# ---- The fold ----

# Brings columns 0 to 11 within D/2 + 22 of zero, and carries into column 12.
.macro tz4_balance
  vmovapd .Ltz4_middle(%rcx), %ymm15
  vxorpd %xmm2, %xmm2, %xmm2
  .irp k, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12
    vmovapd (32*(.Ltz4_c+\k))(%rsp), %ymm0
    .if \k < 12
      vaddpd %ymm15, %ymm0, %ymm1
      vsubpd %ymm15, %ymm1, %ymm1
      vsubpd %ymm1, %ymm0, %ymm0
    .endif
    vfmadd231pd .Ltz4_unscale(%rcx), %ymm2, %ymm0
    vmovapd %ymm0, (32*(.Ltz4_c+\k))(%rsp)
    vmovapd %ymm1, %ymm2
  .endr
.endm

.macro tz4_resume j, h, l, first
  vmovapd .Ltz4_middle(%rcx), \h
  vmovapd (32*(.Ltz4_c+12+\first+\j))(%rsp), \l
.endm
.macro tz4_entry j, h, l, unused
  tz4_accumulate \h, \l, (32*\j-96)(%rsi)
.endm
.macro tz4_close j, h, l, first
  .if \j
    vfmadd231pd .Ltz4_unscale(%rcx), %ymm15, \l
  .endif
  vmovapd \l, (32*(.Ltz4_c+12+\first+\j))(%rsp)
  vsubpd .Ltz4_middle(%rcx), \h, %ymm15
.endm

# Adds columns 0 to 11, each times seven digits of its row of the table, from `first` on.
.macro tz4_fold first
  tz4_each 7, tz4_resume, \first
  lea (.Ltz4_table+32*\first+96)(%rcx), %rsi
  mov $(-32*12), %rax
2:
  vmovapd (32*(.Ltz4_c+12))(%rsp,%rax), %ymm15
  tz4_each 7, tz4_entry, 0
  add $(32*14), %rsi
  add $32, %rax
  jnz 2b
  tz4_each 7, tz4_close, \first
  vmovapd (32*(.Ltz4_c+19+\first))(%rsp), %ymm0
  vfmadd231pd .Ltz4_unscale(%rcx), %ymm15, %ymm0
  vmovapd %ymm0, (32*(.Ltz4_c+19+\first))(%rsp)
.endm

# ---- Limbs ----

# Digit k of the result, in the low 48 bits of `out`. The column is cut into its multiple of D and
# the rest, each as the mantissa of a double, and those are added as integers. The constants cancel
# the exponents and keep the carry in %ymm13 positive; %ymm12 is the multiple from below.
.macro tz4_carry k, out
  vmovapd (32*(.Ltz4_c+12+\k))(%rsp), \out
  vaddpd %ymm15, \out, %ymm11
  vsubpd %ymm11, %ymm14, %ymm10
  vaddpd %ymm10, \out, \out
  vpaddq %ymm12, \out, \out
  vpaddq %ymm13, \out, \out
  vpsrlq $48, \out, %ymm13
  vmovdqa %ymm11, %ymm12
.endm

# %ymm2 is limb `at` of each result. An even limb waits in %ymm3 for the next.
.macro tz4_store at
  .if (\at)%2 == 0
    vmovdqa %ymm2, %ymm3
  .else
    vpunpcklqdq %ymm2, %ymm3, %ymm4
    vpunpckhqdq %ymm2, %ymm3, %ymm5
    vmovdqu %xmm4, (8*(\at)-8)(%r8)
    vmovdqu %xmm5, (8*(\at)-8)(%r9)
    vextracti128 $1, %ymm4, (8*(\at)-8)(%r10)
    vextracti128 $1, %ymm5, (8*(\at)-8)(%r11)
  .endif
.endm

# Limb `at`, from the digit `low` without its first `used` bits, and the digit above it.
.macro tz4_limb at, low, used, high
  .if \used
    vpsrlq $\used, \low, \low
  .endif
  vpsllq $(48-\used), \high, %ymm2
  vpblendw $(0x11*((1<<((48-\used)/16))-1)), \low, %ymm2, %ymm2
  tz4_store \at
.endm

# Writes columns 12 to 29 as limbs 9 to 21 at the four addresses at %rdi, and zeros below.
.macro tz4_join
  mov (%rdi), %r8
  mov 8(%rdi), %r9
  mov 16(%rdi), %r10
  mov 24(%rdi), %r11
  vpxor %xmm3, %xmm3, %xmm3
  .irp base, %r8, %r9, %r10, %r11
    vmovdqu %ymm3, (\base)
    vmovdqu %ymm3, 32(\base)
  .endr
  vmovapd .Ltz4_round(%rcx), %ymm15
  vmovapd .Ltz4_unround(%rcx), %ymm14
  vmovdqa .Ltz4_carry(%rcx), %ymm13
  vmovapd %ymm15, %ymm12
  .irp g, 0, 1, 2, 3, 4
    tz4_carry (4*\g), %ymm0
    tz4_carry (4*\g+1), %ymm1
    tz4_limb (9+3*\g), %ymm0, 0, %ymm1
    .if \g < 4
      tz4_carry (4*\g+2), %ymm0
      tz4_limb (10+3*\g), %ymm1, 16, %ymm0
      tz4_carry (4*\g+3), %ymm1
      tz4_limb (11+3*\g), %ymm0, 32, %ymm1
    .endif
  .endr
.endm

# The addresses of four results are at %rdi, and those of their factors at %rsi and %rdx.
.macro tz4_mul
  push %rbp
  mov %rsp, %rbp
  sub $(32*.Ltz4_frame), %rsp
  and $-32, %rsp
  vmovapd .Ltz4_two52(%rcx), %ymm15
  mov %rsp, %rax
2:
  tz4_split
  mov %rdx, %rsi
  add $(32*.Ltz4_b), %rax
  lea (32*.Ltz4_c)(%rsp), %r8
  cmp %r8, %rax
  jne 2b
  tz4_low_columns
  tz4_balance
  tz4_high_columns
  tz4_fold 0
  tz4_fold 7
  tz4_join
  vzeroupper
  leave
  ret
.endm

.endif
