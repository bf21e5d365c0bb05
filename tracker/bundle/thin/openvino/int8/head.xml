<?xml version="1.0"?>
<net name="tooltrack" version="11">
	<layers>
		<layer id="0" name="features" type="Parameter" version="opset1">
			<data shape="1,28,36,72" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="features">
					<dim>1</dim>
					<dim>28</dim>
					<dim>36</dim>
					<dim>72</dim>
				</port>
			</output>
		</layer>
		<layer id="1" name="ExpandDims/dim" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="I32" names="ExpandDims/dim:0" />
			</output>
		</layer>
		<layer id="2" name="ExpandDims" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>28</dim>
					<dim>36</dim>
					<dim>72</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="ExpandDims:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>28</dim>
					<dim>36</dim>
					<dim>72</dim>
				</port>
			</output>
		</layer>
		<layer id="3" name="split/split_dim" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="4" size="4" />
			<output>
				<port id="0" precision="I32" names="split/split_dim:0" />
			</output>
		</layer>
		<layer id="4" name="concat" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="8" size="12" />
			<output>
				<port id="0" precision="I32" names="concat:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="5" name="split" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>28</dim>
					<dim>36</dim>
					<dim>72</dim>
				</port>
				<port id="1" precision="I32" />
				<port id="2" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="split:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>28</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
				<port id="4" precision="FP32" names="split:1">
					<dim>1</dim>
					<dim>1</dim>
					<dim>28</dim>
					<dim>36</dim>
					<dim>7</dim>
				</port>
				<port id="5" precision="FP32" names="split:2">
					<dim>1</dim>
					<dim>1</dim>
					<dim>28</dim>
					<dim>36</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="6" name="Concat_5875" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="24" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="7" name="heat_maps/Tensordot/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>28</dim>
					<dim>36</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="heat_maps/Tensordot/Reshape:0">
					<dim>1008</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="8" name="Transpose_7562" type="Const" version="opset1">
			<data element_type="f32" shape="11, 64" offset="40" size="2816" />
			<output>
				<port id="0" precision="FP32">
					<dim>11</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="9" name="heat_maps/Tensordot/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1008</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>11</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="heat_maps/Tensordot/MatMul:0">
					<dim>1008</dim>
					<dim>11</dim>
				</port>
			</output>
		</layer>
		<layer id="10" name="heat_maps/Tensordot/shape" type="Const" version="opset1">
			<data element_type="i32" shape="5" offset="2856" size="20" />
			<output>
				<port id="0" precision="I32" names="heat_maps/Tensordot/shape:0">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="11" name="heat_maps/Tensordot" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1008</dim>
					<dim>11</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="heat_maps/Tensordot:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>28</dim>
					<dim>36</dim>
					<dim>11</dim>
				</port>
			</output>
		</layer>
		<layer id="12" name="Constant_7925" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1, 11" offset="2876" size="44" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>11</dim>
				</port>
			</output>
		</layer>
		<layer id="13" name="heat_maps/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>28</dim>
					<dim>36</dim>
					<dim>11</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>11</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="heat_maps/add:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>28</dim>
					<dim>36</dim>
					<dim>11</dim>
				</port>
			</output>
		</layer>
		<layer id="14" name="strided_slice_4/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2920" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_4/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="15" name="strided_slice_4/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2928" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_4/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="16" name="strided_slice_4/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2936" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_4/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="17" name="strided_slice_4" type="StridedSlice" version="opset1">
			<data begin_mask="0" end_mask="0" new_axis_mask="0" shrink_axis_mask="0" ellipsis_mask="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>28</dim>
					<dim>36</dim>
					<dim>11</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="strided_slice_4:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>28</dim>
					<dim>36</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="18" name="Softplus" type="SoftPlus" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>28</dim>
					<dim>36</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="Softplus:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>28</dim>
					<dim>36</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="19" name="sub_2" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>28</dim>
					<dim>36</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>28</dim>
					<dim>36</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_2:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>28</dim>
					<dim>36</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="20" name="Softplus_1" type="SoftPlus" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>28</dim>
					<dim>36</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="Softplus_1:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>28</dim>
					<dim>36</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="21" name="sub_3" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>28</dim>
					<dim>36</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>28</dim>
					<dim>36</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_3:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>28</dim>
					<dim>36</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="22" name="concat_1" type="Concat" version="opset1">
			<data axis="4" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>28</dim>
					<dim>36</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>28</dim>
					<dim>36</dim>
					<dim>11</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>28</dim>
					<dim>36</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="concat_1:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>28</dim>
					<dim>36</dim>
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="23" name="strided_slice_5/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2944" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_5/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="24" name="strided_slice_5/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2952" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_5/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="25" name="strided_slice_5/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2936" size="8" />
			<output>
				<port id="0" precision="I32" names="strided_slice_5/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="26" name="strided_slice_5" type="StridedSlice" version="opset1">
			<data begin_mask="0, 1" end_mask="0, 0" new_axis_mask="0, 0" shrink_axis_mask="0, 0" ellipsis_mask="1, 0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>28</dim>
					<dim>36</dim>
					<dim>19</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="strided_slice_5:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>28</dim>
					<dim>36</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="27" name="pool_1/Max/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2960" size="8" />
			<output>
				<port id="0" precision="I32" names="pool_1/Max/reduction_indices:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="28" name="pool_1/Max" type="ReduceMax" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>28</dim>
					<dim>36</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="pool_1/Max:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="29" name="Constant_5352" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="0" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="30" name="Squeeze_1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="logits">
					<dim>1</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="31" name="Constant_5354" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="0" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="32" name="Squeeze" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>28</dim>
					<dim>36</dim>
					<dim>19</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="maps">
					<dim>1</dim>
					<dim>28</dim>
					<dim>36</dim>
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="33" name="Identity:0" type="Result" version="opset1" output_names="maps">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>28</dim>
					<dim>36</dim>
					<dim>19</dim>
				</port>
			</input>
		</layer>
		<layer id="34" name="Identity_1:0" type="Result" version="opset1" output_names="logits">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>7</dim>
				</port>
			</input>
		</layer>
	</layers>
	<edges>
		<edge from-layer="0" from-port="0" to-layer="2" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="2" to-port="1" />
		<edge from-layer="2" from-port="2" to-layer="5" to-port="0" />
		<edge from-layer="3" from-port="0" to-layer="5" to-port="1" />
		<edge from-layer="4" from-port="0" to-layer="5" to-port="2" />
		<edge from-layer="5" from-port="4" to-layer="19" to-port="1" />
		<edge from-layer="5" from-port="5" to-layer="22" to-port="2" />
		<edge from-layer="5" from-port="3" to-layer="7" to-port="0" />
		<edge from-layer="6" from-port="0" to-layer="7" to-port="1" />
		<edge from-layer="7" from-port="2" to-layer="9" to-port="0" />
		<edge from-layer="8" from-port="0" to-layer="9" to-port="1" />
		<edge from-layer="9" from-port="2" to-layer="11" to-port="0" />
		<edge from-layer="10" from-port="0" to-layer="11" to-port="1" />
		<edge from-layer="11" from-port="2" to-layer="13" to-port="0" />
		<edge from-layer="12" from-port="0" to-layer="13" to-port="1" />
		<edge from-layer="13" from-port="2" to-layer="22" to-port="1" />
		<edge from-layer="13" from-port="2" to-layer="17" to-port="0" />
		<edge from-layer="14" from-port="0" to-layer="17" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="17" to-port="2" />
		<edge from-layer="16" from-port="0" to-layer="17" to-port="3" />
		<edge from-layer="17" from-port="4" to-layer="18" to-port="0" />
		<edge from-layer="17" from-port="4" to-layer="21" to-port="0" />
		<edge from-layer="18" from-port="1" to-layer="19" to-port="0" />
		<edge from-layer="19" from-port="2" to-layer="20" to-port="0" />
		<edge from-layer="20" from-port="1" to-layer="21" to-port="1" />
		<edge from-layer="21" from-port="2" to-layer="22" to-port="0" />
		<edge from-layer="22" from-port="3" to-layer="26" to-port="0" />
		<edge from-layer="22" from-port="3" to-layer="32" to-port="0" />
		<edge from-layer="23" from-port="0" to-layer="26" to-port="1" />
		<edge from-layer="24" from-port="0" to-layer="26" to-port="2" />
		<edge from-layer="25" from-port="0" to-layer="26" to-port="3" />
		<edge from-layer="26" from-port="4" to-layer="28" to-port="0" />
		<edge from-layer="27" from-port="0" to-layer="28" to-port="1" />
		<edge from-layer="28" from-port="2" to-layer="30" to-port="0" />
		<edge from-layer="29" from-port="0" to-layer="30" to-port="1" />
		<edge from-layer="30" from-port="2" to-layer="34" to-port="0" />
		<edge from-layer="31" from-port="0" to-layer="32" to-port="1" />
		<edge from-layer="32" from-port="2" to-layer="33" to-port="0" />
	</edges>
	<rt_info>
		<info name="OpenVINO Runtime" value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
	</rt_info>
</net>
