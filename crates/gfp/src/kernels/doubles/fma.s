# Assembler macros for fma.rs, in AT&T syntax. No branch and no address depends on a digit, and no
# double is subnormal.
#
# Two fused multiply-adds give both halves of a product of digits (Emmart, Zheng and Weems 2018).
# With D = 2^W, a column sums its products in two doubles: h, which starts at 1.5 * 2^52 D and so
# keeps their multiples of D, and l, which starts at 1.5 * 2^52 and gets what h rounded away. Neither
# leaves its binade, so their bits, less those of the starting values, are integers.
.ifndef .Ltzd_defined
.set .Ltzd_defined, 1

# The vectors of the constants, at %rcx.
.set .Ltzd_bias, 0
.set .Ltzd_mask, 32
.set .Ltzd_no_carry, 64
.set .Ltzd_two52, 96
.set .Ltzd_offset, 128
.set .Ltzd_high, 160
.set .Ltzd_both, 192
.set .Ltzd_low, 224
.set .Ltzd_product_excess, 256
.set .Ltzd_residue_excess, 288
.set .Ltzd_middle, 320
.set .Ltzd_shares, 352

# Clears what a result of `stride` bytes has after its `size` bytes of digits.
.macro tzd_pad stride, size
  .set .Ltzd_k, \size
  .rept (\stride-\size)/8
    movq $0, .Ltzd_k(%rdi)
    .set .Ltzd_k, .Ltzd_k+8
  .endr
.endm

# Makes the %r8 results at %rdi, which are `stride` bytes apart and have `size` bytes of digits.
#
# `prepare` writes the digits of one result's operands at %r11, and `finish` reads them at %rbx. The
# first is one long chain, so it runs a result ahead, and the work of the second hides it. The rest
# of the frame holds n columns, and the h that a block of them leaves to the next.
.macro tzd_round n, w, stride, size, prepare, finish
  .set .Ltzd_rows, 0
  .set .Ltzd_others, 32*\n
  .set .Ltzd_columns, 128*\n
  .set .Ltzd_below, 160*\n
  .set .Ltzd_w, \w
  push %rbp
  mov %rsp, %rbp
  push %rbx
  push %rdi
  sub $(160*\n+32), %rsp
  and $-32, %rsp
  mov %rsp, %r11
  lea (64*\n)(%rsp), %rbx
  # %r8 counts the results that are left, and its sign says that none is prepared.
  neg %r8
2:
  vmovdqa .Ltzd_bias(%rcx), %ymm15
  vmovdqa .Ltzd_mask(%rcx), %ymm14
  vmovdqa .Ltzd_two52(%rcx), %ymm13
  vmovdqa .Ltzd_offset(%rcx), %ymm12
  \prepare \n
  add $8, %rsi
  add $8, %rdx
  test %r8, %r8
  jns 3f
  neg %r8
  jmp 4f
3:
  \finish \n
  tzd_pad \stride, \size
  add $\stride, %rdi
  dec %r8
4:
  xchg %r11, %rbx
  cmp $1, %r8
  ja 2b
  je 3b
  vzeroupper
  mov -8(%rbp), %rbx
  mov -16(%rbp), %rax
  leave
  ret
.endm

# ---- Sums ----

# The sum of the terms whose addresses are at %rsi: `plus` added, then `minus` subtracted. Each has
# n vectors, which are taken seven at a time.
.macro tzd_sum n, stride, plus, minus
  .set .Ltzd_base, 0
  .rept (\n+6)/7
    .set .Ltzd_width, \n-.Ltzd_base
    .set .Ltzd_i, 0
    .rept \plus+\minus
      mov (8*.Ltzd_i)(%rsi), %rax
      tzd_each tzd_summand, \plus, (\plus+\minus-1)
      .set .Ltzd_i, .Ltzd_i+1
    .endr
    .set .Ltzd_base, .Ltzd_base+7
  .endr
  tzd_pad \stride, (32*\n)
  mov %rdi, %rax
  vzeroupper
  ret
.endm
.macro tzd_summand below, sum, l, plus, last
  .if .Ltzd_i >= \plus
    vpsubq (32*.Ltzd_c)(%rax), \sum, \sum
  .elseif .Ltzd_i
    vpaddq (32*.Ltzd_c)(%rax), \sum, \sum
  .else
    vmovdqu (32*.Ltzd_c)(%rax), \sum
  .endif
  .if .Ltzd_i == \last
    vmovdqu \sum, (32*.Ltzd_c)(%rdi)
  .endif
.endm

# ---- Digits ----

# Runs `load` and `use` on vectors 0 to n - 1. `load` leaves biased words in %ymm0, and `use` finds
# balanced digits there, as integers plus the offset. `wrap` moves the carries of the last vector,
# in %ymm1, to their lanes in the first. The bias centres a digit, and keeps its carry positive.
.macro tzd_balance n, load, wrap, use
  \load (\n-1)
  vpsrlq $.Ltzd_w, %ymm0, %ymm1
  vpand %ymm14, %ymm0, %ymm3
  \wrap
  .set .Ltzd_k, 0
  .rept \n
    vpaddq %ymm13, %ymm1, %ymm2
    .set .Ltzd_last, .Ltzd_k == \n-1
    .if .Ltzd_last == 0
      \load .Ltzd_k
      vpsrlq $.Ltzd_w, %ymm0, %ymm1
      vpand %ymm14, %ymm0, %ymm0
      vpaddq %ymm2, %ymm0, %ymm0
    .else
      vpaddq %ymm2, %ymm3, %ymm0
    .endif
    \use
    .set .Ltzd_k, .Ltzd_k+1
  .endr
.endm

# ---- Columns ----

# Runs op on each column of the block, with the h of the column below and its own h and l.
.macro tzd_each op, args:vararg
  tzd_one \op, 0, %ymm15, %ymm0, %ymm1, \args
  tzd_one \op, 1, %ymm0, %ymm2, %ymm3, \args
  tzd_one \op, 2, %ymm2, %ymm4, %ymm5, \args
  tzd_one \op, 3, %ymm4, %ymm6, %ymm7, \args
  tzd_one \op, 4, %ymm6, %ymm8, %ymm9, \args
  tzd_one \op, 5, %ymm8, %ymm10, %ymm11, \args
  tzd_one \op, 6, %ymm10, %ymm12, %ymm13, \args
.endm
.macro tzd_one op, j, below, h, l, args:vararg
  .if \j < .Ltzd_width
    .set .Ltzd_c, .Ltzd_base+\j
    \op \below, \h, \l, \args
  .endif
.endm

# Adds %ymm15 times a vector in memory to a column, which starts here if `first`.
.macro tzd_accumulate h, l, factor, first
  .if \first
    vmovapd .Ltzd_high(%rcx), \h
    vmovapd .Ltzd_both(%rcx), \l
    vfmadd231pd \factor, %ymm15, \h
    vsubpd \h, \l, \l
    vfmadd231pd \factor, %ymm15, \l
  .else
    vmovapd \h, %ymm14
    vfmadd231pd \factor, %ymm15, \h
    vsubpd \h, %ymm14, %ymm14
    vfmadd231pd \factor, %ymm15, %ymm14
    vaddpd %ymm14, \l, \l
  .endif
.endm

# Gives `end` the integer of a column in l: its own low part, and the high part from below.
# One more column follows the last, with no low part.
.macro tzd_retire below, h, l, n, end
  vpaddq \below, \l, \l
  \end \l, \n
  .if .Ltzd_c+1 == .Ltzd_base+.Ltzd_width
    .if .Ltzd_left > 1
      vmovdqa \h, .Ltzd_below(%rsp)
    .else
      vpaddq .Ltzd_low(%rcx), \h, \h
      .set .Ltzd_c, .Ltzd_c+1
      \end \h, \n
    .endif
  .endif
.endm

# Runs n rows of `term` over `count` columns, in blocks of up to seven. The rows are at %rbx, and
# their factors at `factors`; from one row to the next they move on by `step` and `factor_step`.
#
# `alike` gives the rows of a block that differ only in that. For a long prime they form a loop, or
# the kernels would not fit the micro-op cache.
.macro tzd_blocks n, count, term, alike, step, factors, factor_step, end
  .set .Ltzd_base, 0
  .set .Ltzd_left, (\count+6)/7
  .rept .Ltzd_left
    .set .Ltzd_width, (\count-.Ltzd_base+.Ltzd_left-1)/.Ltzd_left
    \alike \n
    .set .Ltzd_i, 0
    .rept \n
      .set .Ltzd_held, 0
      .if (\n <= 7) || (.Ltzd_to-.Ltzd_from < 3) || (.Ltzd_i < .Ltzd_from) || (.Ltzd_i >= .Ltzd_to)
        tzd_each \term, \n, %rbx, \factors
      .elseif .Ltzd_i == .Ltzd_from
        mov %rbx, %r9
        mov \factors, %r10
        mov $(.Ltzd_to-.Ltzd_from), %eax
5:
        tzd_each \term, \n, %r9, %r10
        add $\step, %r9
        add $\factor_step, %r10
        dec %eax
        jnz 5b
      .endif
      .set .Ltzd_i, .Ltzd_i+1
    .endr
    .if .Ltzd_base
      vmovdqa .Ltzd_below(%rsp), %ymm15
    .else
      vmovdqa .Ltzd_high(%rcx), %ymm15
    .endif
    tzd_each tzd_retire, \n, \end
    .set .Ltzd_base, .Ltzd_base+.Ltzd_width
    .set .Ltzd_left, .Ltzd_left-1
  .endr
.endm

# ---- The product ----
#
# The halves (a0, a1) and (b0, b1) of the factors meet in four lanes, as a0 b0, a1 b0, a0 b1 and
# a1 b1. So no lane is idle, and the middle two are added at the end.

.macro tzd_factors k
  vmovdqu (16*\k)(%r9), %xmm0
  vinserti128 $1, (16*\k)(%r10), %ymm0, %ymm0
  vpaddq %ymm15, %ymm0, %ymm0
.endm
.macro tzd_wrap_factors
  vmovdqa .Ltzd_no_carry(%rcx), %ymm2
  vpunpcklqdq %ymm1, %ymm2, %ymm1
.endm
.macro tzd_keep_factors
  vsubpd %ymm12, %ymm0, %ymm0
  vmovapd %xmm0, (.Ltzd_rows+16*.Ltzd_k)(%r11)
  vpermpd $0xfa, %ymm0, %ymm0
  vmovapd %ymm0, (.Ltzd_others+32*.Ltzd_k)(%r11)
.endm

# Row i times pair j. A square takes only j >= i, with the row doubled past the diagonal.
.macro tzd_product_term below, h, l, n, rows, factors
  .set .Ltzd_j, .Ltzd_c-.Ltzd_i
  .if (.Ltzd_j >= .Ltzd_square*.Ltzd_i) && (.Ltzd_j < \n)
    .if .Ltzd_held == 0
      vbroadcastf128 (.Ltzd_rows+16*.Ltzd_i)(\rows), %ymm15
      .set .Ltzd_held, 1
    .endif
    .if .Ltzd_square && (.Ltzd_j > .Ltzd_i) && (.Ltzd_held == 1)
      vaddpd %ymm15, %ymm15, %ymm15
      .set .Ltzd_held, 2
    .endif
    tzd_accumulate \h, \l, (.Ltzd_others+32*.Ltzd_j)(\factors), (.Ltzd_i*(\n-1-.Ltzd_j)==0)
  .endif
.endm

# The rows that meet every column of the block, start none, and lie off the diagonal of a square.
.macro tzd_whole_rows n
  .set .Ltzd_from, .Ltzd_base+.Ltzd_width-\n+1
  .if .Ltzd_from < 1
    .set .Ltzd_from, 1
  .endif
  .set .Ltzd_to, (.Ltzd_base+1)/(1+.Ltzd_square)
  .if .Ltzd_to > \n
    .set .Ltzd_to, \n
  .endif
.endm

# Vector c holds columns c, n + c, n + c and 2n + c. It waits for the vector that is n higher.
.macro tzd_keep_column l, n
  .if .Ltzd_c < \n
    vmovdqa \l, (.Ltzd_columns+32*.Ltzd_c)(%rsp)
  .else
    vbroadcasti128 (.Ltzd_columns+32*(.Ltzd_c-\n)+16)(%rsp), %ymm15
    vperm2i128 $0, \l, \l, %ymm14
    vpblendd $0x0f, (.Ltzd_columns+32*(.Ltzd_c-\n))(%rsp), \l, \l
    vpaddq %ymm15, %ymm14, %ymm14
    vpsubq .Ltzd_product_excess(%rcx), \l, \l
    vpshufb .Ltzd_middle(%rcx), %ymm14, %ymm14
    vpaddq %ymm14, \l, \l
    vmovdqu \l, (32*(.Ltzd_c-\n))(%rdi)
  .endif
.endm

# The addresses of the factors are at %rsi and %rdx.
.macro tzd_prepare_product n
  mov (%rsi), %r9
  mov (%rdx), %r10
  tzd_balance \n, tzd_factors, tzd_wrap_factors, tzd_keep_factors
.endm
.macro tzd_finish_product n
  tzd_blocks \n, (2*\n-1), tzd_product_term, tzd_whole_rows, 16, %rbx, -32, tzd_keep_column
.endm
.macro tzd_mul n, w, stride, square
  .set .Ltzd_square, \square
  tzd_round \n, \w, \stride, (32*\n), tzd_prepare_product, tzd_finish_product
.endm

# ---- The reduction ----
#
# Row i holds columns i and n + i, each twice, and meets a pair of digits of both their residues.

.macro tzd_quad k
  vpaddq (32*\k)(%r9), %ymm15, %ymm0
.endm
.macro tzd_wrap_quads
  vpermq $0x90, %ymm1, %ymm1
  vpblendd $3, .Ltzd_no_carry(%rcx), %ymm1, %ymm1
.endm

# %ymm4 and %ymm5 sum the quotient, which takes the place of column 2n - 1.
.macro tzd_keep_quad
  vmovdqa %ymm0, (.Ltzd_others+32*.Ltzd_k)(%r11)
  vsubpd %ymm12, %ymm0, %ymm0
  .if .Ltzd_k == 0
    vmulpd .Ltzd_shares(%rcx), %ymm0, %ymm4
  .elseif .Ltzd_k == 1
    vmulpd (.Ltzd_shares+32)(%rcx), %ymm0, %ymm5
  .elseif .Ltzd_k%2 == 0
    vfmadd231pd (.Ltzd_shares+32*.Ltzd_k)(%rcx), %ymm0, %ymm4
  .else
    vfmadd231pd (.Ltzd_shares+32*.Ltzd_k)(%rcx), %ymm0, %ymm5
  .endif
  vpermpd $0x50, %ymm0, %ymm0
  .if .Ltzd_last
    vaddpd %ymm5, %ymm4, %ymm4
    vperm2f128 $1, %ymm4, %ymm4, %ymm5
    vaddpd %ymm5, %ymm4, %ymm4
    vpermilpd $5, %ymm4, %ymm5
    vaddpd %ymm5, %ymm4, %ymm4
    vroundpd $8, %ymm4, %ymm4
    vblendpd $12, %ymm4, %ymm0, %ymm0
  .endif
  vmovapd %ymm0, (.Ltzd_rows+32*.Ltzd_k)(%r11)
.endm

.macro tzd_residue_term below, h, l, n, rows, factors
  .if .Ltzd_held == 0
    vmovapd (.Ltzd_rows+32*.Ltzd_i)(\rows), %ymm15
    .set .Ltzd_held, 1
  .endif
  tzd_accumulate \h, \l, (.Ltzd_shares+32*(\n+\n*.Ltzd_i+.Ltzd_c))(\factors), (.Ltzd_i==0)
.endm
.macro tzd_later_rows n
  .set .Ltzd_from, 1
  .set .Ltzd_to, \n
.endm

# Both halves of `l` add up to a pair of digits, with the columns that move there. The pair after
# the last holds digits n and 2n: the whole is small, so the top digit takes the second.
.macro tzd_keep_pair l, n
  vperm2i128 $1, \l, \l, %ymm14
  vpsubq .Ltzd_residue_excess(%rcx), \l, \l
  vpaddq \l, %ymm14, %ymm14
  .if .Ltzd_c
    vpaddq (.Ltzd_others+32*.Ltzd_c-16)(%rbx), %xmm14, %xmm14
  .endif
  .if .Ltzd_c < \n-1
    vmovdqu %xmm14, (16*.Ltzd_c)(%rdi)
  .elseif .Ltzd_c < \n
    vmovdqa %xmm14, %xmm15
  .else
    vpsllq $.Ltzd_w, %xmm14, %xmm0
    vpaddq %xmm15, %xmm0, %xmm0
    vpblendd $3, %xmm15, %xmm0, %xmm0
    vmovdqu %xmm0, (16*\n-16)(%rdi)
    vpaddq .Ltzd_offset(%rcx), %xmm14, %xmm14
    vpalignr $8, (.Ltzd_others+32*\n-32)(%rbx), %xmm14, %xmm14
    vpaddq (%rdi), %xmm14, %xmm14
    vmovdqu %xmm14, (%rdi)
  .endif
.endm

# The addresses of the sums are at %rsi.
.macro tzd_prepare_residue n
  mov (%rsi), %r9
  tzd_balance \n, tzd_quad, tzd_wrap_quads, tzd_keep_quad
.endm
.macro tzd_finish_residue n
  tzd_blocks \n, \n, tzd_residue_term, tzd_later_rows, 32, %rcx, (32*\n), tzd_keep_pair
.endm
.macro tzd_reduce n, w, stride
  tzd_round \n, \w, \stride, (16*\n), tzd_prepare_residue, tzd_finish_residue
.endm

.endif
