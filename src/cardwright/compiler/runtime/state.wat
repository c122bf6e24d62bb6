;; Pauses. A frame's first field is the frame of the call that it was making.

(func $pause (param $d i32)
  ;; If no `run` takes this pause, it is a fault, and these calls led to it.
  (i32.store (i32.const {FAULT_AT}) (local.get $d))
  (global.set $mode (i32.eqz (global.get $mode)))
  (global.set $frames (i32.const 0)))

(func $new_frame (param $header i32) (result i32) (local $new i32)
  (local.set $new (call $new (local.get $header) (i32.const 0)))
  (i32.store offset=4 (local.get $new) (global.get $frames))
  (global.set $frames (local.get $new))
  (local.get $new))

;; Gives the function to call again.
(func $rewind (param $at i32) (result i32)
  (global.set $frames (i32.load (i32.const {PAUSED})))
  (if (i32.eqz (global.get $frames)) (then (call $fault (local.get $at) (i32.const {NOT_PAUSED}))))
  (i32.store (i32.const {PAUSED}) (i32.const 0))
  (global.set $mode (i32.const 2))
  (i32.load (i32.const {RUNNING})))

;; After `run` or `resume`: whether it paused.
(func $put_aside (param $function i32) (result i32)
  (i32.store (i32.const {PAUSED}) (select (global.get $frames) (i32.const 0) (global.get $mode)))
  (i32.store (i32.const {RUNNING}) (local.get $function))
  (global.get $mode)
  (global.set $mode (i32.const 0)))

;; The collector copies to the to-space and back, so it points to where objects will then be.

(func $forward (param $slot i32) (local $old i32) (local $header i32) (local $bytes i32) (local $new i32)
  (local.set $old (i32.load (local.get $slot)))
  (if (i32.lt_u (local.get $old) (i32.const {STATE})) (then return))
  (local.set $header (i32.load (local.get $old)))
  (if (i32.eqz (i32.and (local.get $header) (i32.const 1)))
    (then (i32.store (local.get $slot) (local.get $header)) return))
  (local.set $new (i32.sub (global.get $free) (i32.const {HEAP_BYTES})))
  (if (i32.ge_u (i32.and (local.get $header) (i32.const 2046)) (i32.const {TWICE_NUMBER_LIST}))
    (then
      (local.set $bytes (i32.shl (i32.load offset=8 (local.get $old)) (i32.const 2)))
      (i32.store (global.get $free) (local.get $header))
      (i32.store offset=4 (global.get $free) (i32.add (local.get $new) (i32.const 16)))
      (i32.store offset=8 (global.get $free) (i32.load offset=8 (local.get $old)))
      (i32.store offset=12 (global.get $free) (i32.load offset=8 (local.get $old)))
      (global.set $free (i32.add (global.get $free) (i32.const 16)))
      (local.set $header (i32.load offset=4 (local.get $old))))
    (else
      (local.set $bytes (i32.shl (i32.shr_u (local.get $header) (i32.const 11)) (i32.const 2)))
      (local.set $header (local.get $old))))
  (call $fill (global.get $free) (local.get $header) (local.get $bytes) (i32.const 0))
  (global.set $free (i32.add (global.get $free) (local.get $bytes)))
  (i32.store (local.get $old) (local.get $new))
  (i32.store (local.get $slot) (local.get $new)))

(func $collect (param $at i32)
  (local $scan i32) (local $slot i32) (local $last i32) (local $count i32) (local $steps i32)
  (local.set $steps (global.get $steps))
  (global.set $steps (i32.const {STEPS}))
  (global.set $free (local.tee $scan (i32.const {TO_HEAP})))
  (call $forward (i32.const {PAUSED}))
  (call $forward_variables)
  (block $done
    (loop $objects
      (br_if $done (i32.ge_u (local.get $scan) (global.get $free)))
      (local.set $count (i32.and (i32.shr_u (i32.load (local.get $scan)) (i32.const 1)) (i32.const 1023)))
      (if (i32.ge_u (local.get $count) (i32.const {NUMBER_LIST}))
        (then
          (local.set $slot (i32.add (local.get $scan) (i32.const 16)))
          (local.set $scan
            (i32.add (local.get $slot) (i32.shl (i32.load offset=8 (local.get $scan)) (i32.const 2))))
          (local.set $last (select (local.get $scan) (local.get $slot)
            (i32.eq (local.get $count) (i32.const {POINTER_LIST})))))
        (else
          (local.set $slot (i32.add (local.get $scan) (i32.const 4)))
          (local.set $last (i32.add (local.get $slot) (i32.shl (local.get $count) (i32.const 2))))
          (local.set $scan (i32.add (local.get $scan)
            (i32.shl (i32.shr_u (i32.load (local.get $scan)) (i32.const 11)) (i32.const 2))))))
      (loop $slots
        (br_if $objects (i32.ge_u (local.get $slot) (local.get $last)))
        (call $forward (local.get $slot))
        (local.set $slot (i32.add (local.get $slot) (i32.const 4)))
        (br $slots))))
  (local.set $count (i32.sub (global.get $free) (i32.const {TO_HEAP})))
  (memory.copy (i32.const {HEAP}) (i32.const {TO_HEAP}) (local.get $count))
  (call $tidied (local.get $count))
  (global.set $steps (local.get $steps)))

(func $tidied (param $live i32) (local $due i32)
  (i32.store (i32.const {TOP}) (i32.add (i32.const {HEAP}) (local.get $live)))
  ;; Twice what lives and a margin, but no further than half of the way to the heap's end.
  (local.set $due (i32.add (i32.shl (local.get $live) (i32.const 1)) (i32.const {UNTIDY_BYTES})))
  (local.set $live (i32.shr_u (i32.add (local.get $live) (i32.const {HEAP_BYTES})) (i32.const 1)))
  (i32.store (i32.const {UNTIDY}) (i32.add (i32.const {HEAP})
    (select (local.get $due) (local.get $live) (i32.lt_u (local.get $due) (local.get $live))))))

(func $memory_is_untidy (param $at i32) (result i32)
  (i32.gt_u (i32.load (i32.const {TOP})) (i32.load (i32.const {UNTIDY}))))

(func $restart (param $at i32)
  (memory.fill (i32.const {STATE}) (i32.const 0) (i32.sub (i32.const {HEAP}) (i32.const {STATE})))
  (memory.fill (i32.const {STARTED}) (i32.const 0) (i32.const {VARIABLE_COUNT}))
  (call $tidied (i32.const 0))
  (call $start_variables (i32.and (local.get $at) (i32.const {DEPTH_MASK}))))
